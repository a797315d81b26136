// A terminal's text, as elements. All of it stays text.

import { SourcePlace } from '../../../course/verdict';
import { onlyPainted } from '../../../shared/text';

type Open = (place: SourcePlace) => void;

const PLACE = /((?:src|features|test|hunts|exercises)\/[\w./-]+\.(?:ts|feature|md)(?::\d+)*)/;
// eslint-disable-next-line no-control-regex
const STYLE = /\x1b\[(\d+)m/;

/** With `open`, each file that is named becomes a link. */
export function writeScreen(element: Element, text: string, open?: Open): void {
  let [weight, colour] = ['', ''];
  element.replaceChildren();
  for (const [index, part] of onlyPainted(text).split(STYLE).entries()) {
    if (index % 2 === 0) {
      const span = element.appendChild(document.createElement('span'));
      span.className = `ansi-${weight} ansi-${colour}`;
      span.append(
        ...part.split(PLACE).map((words, n) => (open && n % 2 ? linkTo(words, open) : words)),
      );
    } else if (part.startsWith('3')) colour = part;
    else if (part === '1' || part === '22') weight = part;
  }
}

function linkTo(words: string, open: Open): HTMLElement {
  const [file, line] = words.split(':');
  const link = document.createElement('a');
  [link.href, link.textContent] = [location.hash || '#', words];
  link.onclick = (event) => {
    event.preventDefault();
    open({ file, line: line ? Number(line) : undefined });
  };
  return link;
}
