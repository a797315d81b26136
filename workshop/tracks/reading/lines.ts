import { Fault } from './fault';

/** A line without the white space around it, and where it stands in the file as it was saved. */
export interface SavedLine {
  readonly number: number;
  readonly indent: number;
  readonly text: string;
}

/** More than the largest puzzle has. Millions of short lines would fill the memory. */
const MOST_LINES = 640_000;

/** The lines that are not blank. `limits` are the puzzles' own, for the message. */
export function savedLines(text: string, limits: readonly string[]): SavedLine[] {
  const lines: SavedLine[] = [];
  text.split(/\r\n|\r|\n/).forEach((line, index) => {
    const text = line.trim();
    if (text) lines.push({ number: index + 1, indent: line.indexOf(text[0]), text });
    if (lines.length > MOST_LINES)
      throw new Fault(`It has too many lines. The limits are ${limits.join(', and ')}.`);
  });
  return lines;
}

/** A fault in a line or, given `x`, at that character of its text. */
export function faultAt(line: SavedLine, message: string, x?: number): Fault {
  const column = x === undefined ? undefined : line.indent + x + 1;
  return new Fault(message, { line: line.number, column });
}

/** The length that most of the rows have; in a tie the greater, since damage mostly shortens. */
export function usualWidth(rows: readonly SavedLine[]): number {
  const counts = new Map<number, number>();
  for (const { text } of rows) counts.set(text.length, (counts.get(text.length) ?? 0) + 1);
  const [[width] = [0]] = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a);
  return width;
}

/** Names a symbol so that it can be found, even if it is invisible or looks like another. */
export function nameOfSymbol(symbol: string): string {
  if (symbol === ' ') return 'a space';
  if (symbol === '\t') return 'a tab';
  if (/[!-~]/.test(symbol)) return `"${symbol}"`;
  const code = `U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return /[\p{C}\p{Z}\p{M}]/u.test(symbol) ? `the invisible ${code}` : `"${symbol}" (${code})`;
}

/** The start of a line, fit to be shown in a message. */
export function excerpt({ text }: SavedLine): string {
  return `"${text.slice(0, 60).replace(/\p{C}/gu, '?')}${text.length > 60 ? '…' : ''}"`;
}
