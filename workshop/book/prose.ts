// A feature's sentences are plain text. These mark what is not ordinary words in them.

import { anchor, Link } from '../tracks/draw/pages/page';
import { Content, markup } from '../tracks/draw/pictures/markup';

/** A quoted string with no small letter in it, or a row of `#` and `.`: its symbols must be countable. */
const LITERAL = /("[^"\sa-z<]+"|(?<!\S)(?=\.*#)[#.]{2,}(?!\S))/;

/** `mentions` are links wherever their words stand. */
export function prose(text: string, [link, ...others]: readonly Link[] = []): Content {
  if (link)
    return text.split(link.words).map((part, n) => [n > 0 && anchor(link), prose(part, others)]);
  return text
    .split(LITERAL)
    .map((part, n) => (n % 2 === 1 ? markup`<samp>${part}</samp>` : placeholders(part)));
}

/** In fixed-width type if it has no word and no number. A very long word may break, to fit. */
export function cellView(cell: string): Content {
  if (/^[^\w\s]+$/.test(cell)) return markup`<td><samp>${cell}</samp></td>`;
  return markup`<td${/\S{25}/.test(cell) && markup` class="long"`}>${cell}</td>`;
}

export function placeholders(text: string): Content {
  return text
    .split(/(<[^<>\n]+>)/)
    .map((part, n) => (n % 2 === 1 ? markup`<var>${part}</var>` : part));
}
