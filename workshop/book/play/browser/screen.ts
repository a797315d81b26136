// A terminal's text, as elements. All of it stays text.

import { SourcePlace } from '../../../course/verdict';
import { onlyPainted } from '../../../shared/text';

const PLACE = /((?:src|features|test|hunts|exercises)\/[\w./-]+\.(?:ts|feature|md)(?::\d+)*)/;
// eslint-disable-next-line no-control-regex
const STYLE = /\x1b\[(\d+)m/;

/** Each code that ends a style, with those that it ends. */
const ENDS: Partial<Record<string, RegExp>> = { 22: /^[12]$/, 39: /^3\d$/ };

/** Each file that is named becomes a link. */
export function writeScreen(
  element: HTMLElement,
  text: string,
  open?: (place: SourcePlace) => void,
): void {
  let styles: string[] = [];
  const parts = onlyPainted(text)
    .split(STYLE)
    .flatMap((part, index) => {
      if (index % 2 === 1) {
        styles = ENDS[part] ? styles.filter((code) => !ENDS[part]?.test(code)) : [...styles, part];
        return [];
      }
      const span = document.createElement('span');
      span.className = styles.map((code) => `ansi-${code}`).join(' ');
      span.append(
        ...part.split(PLACE).map((words, n) => (open && n % 2 === 1 ? linkTo(words, open) : words)),
      );
      return span;
    });
  element.replaceChildren(...parts);
}

function linkTo(words: string, open: (place: SourcePlace) => void): HTMLElement {
  const [file, line] = words.split(':');
  const link = Object.assign(document.createElement('a'), {
    href: location.hash || '#',
    textContent: words,
  });
  link.onclick = (event) => {
    event.preventDefault();
    open({ file, line: line ? Number(line) : undefined });
  };
  return link;
}
