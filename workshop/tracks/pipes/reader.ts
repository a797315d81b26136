import { faultAt, nameOfSymbol, SavedLine, usualWidth } from '../reading/lines';
import { Reader } from '../track';

/** Along either side of the largest maze that is promised to solve. */
export const MOST_CELLS = 2000;

export const reader: Reader = {
  looks: 'rows of | - L J 7 F . S',
  limit: `${MOST_CELLS} rows of a maze`,
  recognises: isMazeRow,
  tidy: tidyMaze,
};

const STRANGE = /[^-|LJ7F.SIOljfsio]/u;
/** As in `--- Day 10 ---` or `# Day 10`. */
const ORNAMENT = /^([-=#*])\1{0,39} (.*?)(?: \1{1,40})?$/;
const LONGEST_TITLE = 1000;
const OR_TITLE = ' If this line is a title, delete it.';

function isMazeRow(text: string): boolean {
  return !STRANGE.test(text);
}

/** The maze's rows alone, in capitals, with ground for the marks `I` and `O`. */
function tidyMaze(lines: readonly SavedLine[]): SavedLine[] {
  const sound = lines.filter(({ text }) => isMazeRow(text));
  const width = usualWidth(sound);
  // Lower case tells against a title only in a maze that is written in it.
  const isLowerCase = sound.some(({ text }) => /[ljfsio]/.test(text));
  const symbols = isLowerCase ? '-|LJ7F.SIOljfsio' : '-|LJ7F.SIO';
  const rows = lines.slice(lines.findIndex(({ text }) => !isTitle(text, width, symbols)));
  checkSize(rows, width);
  rows.forEach((row, y) => checkRow(row, width, y === 0, y === rows.length - 1));
  checkSpacing(rows);
  return rows.map((row) => ({ ...row, text: row.text.toUpperCase().replace(/[IO]/g, '.') }));
}

function checkSize(rows: readonly SavedLine[], width: number): void {
  if (width <= MOST_CELLS && rows.length <= MOST_CELLS) return;
  const message = `The maze is ${width} wide and ${rows.length} high. The limit is ${MOST_CELLS} each way.`;
  throw width > MOST_CELLS
    ? faultAt(rows[0], message, MOST_CELLS)
    : faultAt(rows[MOST_CELLS], message);
}

function checkRow(row: SavedLine, width: number, isFirst: boolean, isLast: boolean): void {
  const strange = STRANGE.exec(row.text);
  const advice = isFirst ? OR_TITLE : '';
  if (strange) {
    const message = `A maze is made of | - L J 7 F . and S, but here is ${nameOfSymbol(strange[0])}.`;
    throw faultAt(row, message + advice, strange.index);
  }
  const { length } = row.text;
  if (length === width) return;
  const message =
    isLast && length < width
      ? `The last row is cut off: it has ${length} of ${width} cells. Copy the whole puzzle again.`
      : `This row is ${length} wide, but the maze is ${width} wide.${advice}`;
  throw faultAt(row, message, Math.min(length, width));
}

/** A gap may be a row that was wiped out, unless every row has one after it. */
function checkSpacing(rows: readonly SavedLine[]): void {
  const gaps = rows.slice(1).map((row, y) => row.number - rows[y].number);
  const least = Math.min(...gaps);
  const y = gaps.findIndex((gap) => gap > least);
  if (y < 0) return;
  const message = 'There is a blank line inside the maze. Delete it, or put back the missing row.';
  throw faultAt({ ...rows[y], number: rows[y].number + 1 }, message);
}

/**
 * Whether `text` is words, and no part of a maze that is this wide and has these symbols. A title is
 * dropped unread, so a line in doubt is kept as a row, and is then refused with its place.
 */
function isTitle(text: string, width: number, symbols: string): boolean {
  if (text.length > LONGEST_TITLE) return false;
  const words = [...(ORNAMENT.exec(text)?.[2] ?? text)];
  const cells = words.filter((symbol) => symbols.includes(symbol));
  const letters = words.filter((symbol) => !symbols.includes(symbol) && /\p{L}|\d/u.test(symbol));
  if (letters.length < 2 || letters.length <= cells.length) return false;
  if (text.length === width && !text.includes(' ') && cells.length > 0) return false;
  const runs = words.join('').split(new RegExp(`[^${symbols}]`));
  return runs.every(({ length }) => length < Math.max(Math.min(width, 4), width / 2));
}
