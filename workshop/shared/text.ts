import { stripVTControlCharacters } from 'node:util';
import { createColors } from 'picocolors';
import wrapAnsi from 'wrap-ansi';

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const isForced = FORCE_COLOR !== undefined && FORCE_COLOR !== '0';

/** Colour only ever repeats what a word or a symbol already says. */
export const paint = createColors(
  !NO_COLOR && (isForced || (process.stdout.isTTY === true && TERM !== 'dumb')),
);

/** Text from a file or from a participant's code, with nothing left in it that a terminal would obey. */
export function stripControls(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '?');
}

// eslint-disable-next-line no-control-regex
const PAINT = /(\x1b\[(?:[127]|2[27]|3[1-69])m)/;

/** The same, but for the few colours and weights that the tool paints with. */
export function onlyPainted(text: string): string {
  if (!paint.isColorSupported) return stripControls(text);
  return text
    .split(PAINT)
    .map((part, index) => (index % 2 === 1 ? part : stripControls(part)))
    .join('');
}

export function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}

export function wrap(prose: string, width = 76): string {
  return wrapAnsi(prose, width);
}

/** Joins the parts that are there, with a blank line between them. */
export function paragraphs(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function lines(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** Empty if there are no items. */
export function listing(heading: string, items: readonly string[], ...advice: string[]): string {
  return items.length > 0 ? lines(heading, indent(items.join('\n'), 2), ...advice) : '';
}

/** The first lines of a text, and a count of the rest. */
export function clip(text: string, most: number): string {
  const all = text.split('\n').map((line) => (line.length > 300 ? `${line.slice(0, 300)}…` : line));
  if (all.length <= most + 1) return all.join('\n');
  return [...all.slice(0, most), `… ${all.length - most} more lines`].join('\n');
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

export function kata(command: string): string {
  return `npm run kata ${command}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
