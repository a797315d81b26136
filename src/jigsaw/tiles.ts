// Cut the text at each heading, read each block by itself, then compare the tiles with one
// another. Lines keep their numbers throughout, so that every error can say where it is.

import { Grid } from '../grid/grid';
import { InputError } from '../grid/input-error';
import { Line, numberedLines } from '../grid/lines';
import { MAX_SIDE, MIN_SIDE, Tile } from './vocabulary';

/**
 * The tiles of a puzzle, in the order of the text. Each is a heading such as `Tile 1951:` and then
 * a square of `#` and `.`, with a side from `MIN_SIDE` to `MAX_SIDE`. Blank lines mean nothing.
 * An id is a whole number from 0, and `Tile 07:` has the id 7. Ids of more than 15 digits need not
 * be read.
 *
 * Throws an `InputError` if there are no tiles. Throws one that gives a line of the tile at fault
 * for a bad heading, a strange symbol (with its column), a tile that is not square, too small or
 * too large, an id that was used before, or a size other than the first tile's. If there are
 * several faults, any one of them will do.
 */
export function parseTiles(text: string): Tile[] {
  const tiles = new Map<number, Tile>();
  let side: number | undefined;
  for (const [heading, ...rows] of blocksOf(numberedLines(text))) {
    const id = readId(heading);
    checkPixels(id, rows);
    side ??= rows.length;
    const size = `Tile ${id} has a side of ${rows.length}`;
    if (rows.length !== side) refuse(heading, `${size}, but the first tile has ${side}.`);
    if (side < MIN_SIDE) refuse(heading, `${size}; the least is ${MIN_SIDE}.`);
    if (side > MAX_SIDE) refuse(heading, `${size}; the most is ${MAX_SIDE}.`);
    if (tiles.has(id)) refuse(heading, `The id ${id} is repeated: each tile needs its own.`);
    tiles.set(id, { id, pixels: Grid.fromRows(rows.map((row) => row.text)) });
  }
  if (tiles.size === 0) throw new InputError('There are no tiles.');
  return [...tiles.values()];
}

function blocksOf(lines: readonly Line[]): Line[][] {
  const starts = [...lines.keys()].filter((n) => n === 0 || lines[n].text.startsWith('Tile'));
  return starts.map((start, n) => lines.slice(start, starts[n + 1]));
}

function readId(heading: Line): number {
  // Up to 15 digits, a number holds an id exactly.
  const match = /^Tile (\d{1,15}):$/.exec(heading.text);
  if (!match) refuse(heading, 'Expected a heading such as "Tile 1951:", with 1 to 15 digits.');
  return Number(match[1]);
}

function checkPixels(id: number, rows: readonly Line[]): void {
  for (const row of rows) {
    const strange = /[^#.]/u.exec(row.text);
    if (strange) {
      const message = `${JSON.stringify(strange[0])} is not a pixel: expected "#" or ".".`;
      throw new InputError(message, { line: row.number, column: strange.index + 1 });
    }
  }
  const odd = rows.find((row) => row.text.length !== rows.length);
  if (odd) {
    refuse(
      odd,
      `Tile ${id} is not square: it is ${rows.length} high, and ${odd.text.length} wide here.`,
    );
  }
}

function refuse(line: Line, reason: string): never {
  throw new InputError(reason, { line: line.number });
}
