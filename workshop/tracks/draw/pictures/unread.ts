import { stripControls } from '../../../shared/text';
import { cropped } from './characters';
import { markup } from './markup';
import { longest, panel, text } from './panel';
import { Picture } from './picture';

const [MOST_LINES, MOST_COLUMNS] = [24, 72];

/** What there is to show before any code reads the puzzle: the start of its text. */
export function unread(trace: { readonly text: string }): Picture {
  const all = stripControls(trace.text).trimEnd().split('\n');
  const shown = all.slice(0, MOST_LINES).map((line) => [...line].slice(0, MOST_COLUMNS));
  const isWhole = shown.every((line, y) => line.length === all[y].length) && !all[MOST_LINES];
  const type = { size: 16, colour: 'muted', anchor: 'start' } as const;
  return {
    title: 'The puzzle, still only text',
    summary: isWhole ? 'This is the file as it is written.' : 'This is how the file begins.',
    panel: () =>
      panel(
        longest(shown) * 9.7,
        shown.length * 18,
        markup`<g font-family="monospace">${shown.map((line, y) => text(0, y * 18 + 9, line.join(''), type))}</g>`,
      ),
    text: (columns) => cropped(shown, columns),
  };
}
