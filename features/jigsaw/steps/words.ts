// The jigsaw's values in the words of the features. Steps compare these words, so that a failure
// reads as the scenario does.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Grid } from '../../../src/grid/grid';
import { applySequence } from '../../../src/jigsaw/transforms';
import { ORIENTATIONS, Sequence, Tile, Transform } from '../../../src/jigsaw/vocabulary';

export const TRANSFORMS: readonly Transform[] = [
  'NoOp',
  'Clockwise90',
  'Clockwise180',
  'Clockwise270',
  'FlipHorizontal',
  'FlipVertical',
];

/** Reads `Clockwise90, FlipVertical`. */
export function readSequence(text: string): Sequence {
  return text.split(/, ?/).map((word) => {
    const transform = TRANSFORMS.find((name) => name === word);
    if (!transform) throw new Error(`"${word}" is none of ${TRANSFORMS.join(', ')}`);
    return transform;
  });
}

export function showSequence(sequence: Sequence): string {
  return `[${sequence.join(', ')}]`;
}

/** Many sequences do the same, so each is shown as the one of `ORIENTATIONS` that does. */
export function showOrientation(sequence: Sequence): string {
  const effect = (of: Sequence) => showGrid(applySequence(Grid.fromRows(['ab', 'cd']), of));
  return showSequence(ORIENTATIONS.find((one) => effect(one) === effect(sequence)) ?? sequence);
}

/** For a list whose order does not matter. */
export function showSorted(members: readonly (string | number)[]): string {
  const byName = (a: string, b: string) => a.localeCompare(b, 'en', { numeric: true });
  return members.map(String).sort(byName).join(', ') || 'none';
}

export function showIds(tiles: readonly Tile[]): string {
  return showSorted(tiles.map((tile) => tile.id));
}

/** A `?` stands for a value that is missing. */
export function showGrid(grid: Grid<string | number>, gap = ''): string {
  const rows = grid.rows().map((row) => row.map((value) => value ?? '?').join(gap));
  return rows.join('\n');
}

/** Reads tiles that are drawn side by side, in one or more rows with blank lines between. */
export function readTiles(drawing: string): Tile[] {
  const shelves = drawing.trim().split(/\n\s*\n/);
  return shelves.flatMap((shelf) => {
    const [headings, ...lines] = shelf.split('\n');
    const rows = lines.map((line) => line.trim().split(/\s+/));
    return Array.from(headings.matchAll(/Tile (\d+):/g), ([, id], n) => ({
      id: Number(id),
      pixels: Grid.fromRows(rows.map((row) => row[n])),
    }));
  });
}

/** The nine tiles of the worked jigsaw. */
export function workedTiles(): Tile[] {
  return readTiles(readFileSync(join(__dirname, '../worked-jigsaw.txt'), 'utf8'));
}

/** The tiles as a puzzle's text. */
export function showTiles(tiles: readonly Tile[]): string {
  return tiles.map(({ id, pixels }) => `Tile ${id}:\n${showGrid(pixels)}`).join('\n\n');
}
