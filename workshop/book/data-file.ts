// A text file beside the features, which their steps read. It gets a page, and mentions link to it.

import { posix } from 'node:path';
import { Link } from '../tracks/draw/pages/page';
import { markup } from '../tracks/draw/pictures/markup';
import { drawn, preformatted } from './blocks';
import { Sheet } from './print';
import { nameOf } from './shelf';

/** What the features call `features/sums/long-list.txt`: "long list". */
function phraseOf(path: string): string {
  return posix.basename(path, '.txt').replaceAll('-', ' ');
}

/** The ways in which a feature may name these files, longest first, and their pages. */
export function mentionsOf(paths: readonly string[]): Link[] {
  return paths.flatMap((path) =>
    [path, posix.basename(path), phraseOf(path)].map((words) => ({ words, href: nameOf(path) })),
  );
}

export function dataFilePage(path: string, text: string, track: string): Sheet {
  const body = markup`<div class="alone"><h1>The ${phraseOf(path)}</h1>
<p class="source"><code>${path}</code></p>
${drawn(text.replaceAll('\r', '').trimEnd(), track)}
<details><summary>As text</summary>${preformatted(text)}</details></div>`;
  return { href: nameOf(path), words: `The ${phraseOf(path)}`, part: track, body };
}
