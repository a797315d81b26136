import fc from 'fast-check';
import type { Tile } from '../../../../src/jigsaw/vocabulary';
import { seed } from '../../../checks/property';
import { GenerateOptions, remembering } from '../../generated';
import { orient, Point } from '../../rows';
import {
  buildJigsaw,
  BuiltJigsaw,
  cornerProductOf,
  Piece,
  writePieces,
} from '../generator/generate';
import { boxOf, drawTiles, tileOf } from './tiles';

/** A generated jigsaw with known answers, which draws itself when a property fails. */
export interface Jigsaw extends BuiltJigsaw {
  readonly text: string;
  readonly tiles: Tile[];
}

const builtOnce = remembering(buildJigsaw);

/** Each call gives new tile objects, so one test cannot spoil them for another. */
export function jigsawOf(options: GenerateOptions): Jigsaw {
  return withTiles(builtOnce(options));
}

function withTiles(built: BuiltJigsaw): Jigsaw {
  const tiles = boxOf(built.pieces.map(tileOf));
  const jigsaw = { ...built, text: writePieces(built.pieces), tiles };
  return Object.assign(jigsaw, { toString: () => drawTiles(tiles) });
}

/** Shrinks towards 2×2 tiles of side 7. Ids start at 0, or where they gain a digit. */
export function anyJigsaw(kinds: string[] = [], maxSize = 3): fc.Arbitrary<Jigsaw> {
  const size = fc.integer({ min: 2, max: maxSize });
  const tileSide = fc.constantFrom(7, 8, 11);
  const firstId = kinds.includes('large-ids') ? fc.constant(100_001) : fc.constantFrom(0, 8, 998);
  return fc
    .record({ size, height: size, tileSide, firstId, seed: fc.noShrink(fc.nat()) })
    .map(({ firstId, ...options }) =>
      withTiles(renumbered(builtOnce({ ...options, kinds }), firstId)),
    );
}

/** What the small ones cannot reach. For `test.each`. */
export const LARGE_JIGSAWS = [
  { name: '144 tiles, as a real puzzle has', build: () => jigsawOf({ seed }) },
  {
    name: 'tiles of side 32',
    build: () => jigsawOf({ seed, size: 3, tileSide: 32, kinds: ['large-ids'] }),
  },
];

/** Two jigsaws with the same ids and of the same size, for `toBePureOn`. */
export function similarJigsaws(): Jigsaw[] {
  return [seed, seed + 1].map((seed) =>
    withTiles(renumbered(jigsawOf({ seed, size: 2, tileSide: 7 }), 1)),
  );
}

function renumbered(built: BuiltJigsaw, firstId: number): BuiltJigsaw {
  const oldIds = sortedIds(built.pieces);
  const renumber = ({ id, rows }: Piece): Piece => ({ id: firstId + oldIds.indexOf(id), rows });
  const layout = built.layout.map((row) => row.map(renumber));
  const pieces = built.pieces.map(renumber);
  return { ...built, layout, pieces, cornerProduct: cornerProductOf(layout) };
}

/**
 * The jigsaw with one edge made blank, so that its hash is 0. Only an edge whose two ends are blank
 * already will do, because other edges share those pixels.
 */
export function withBlankEdge(jigsaw: Jigsaw, nth: number): Jigsaw {
  const choices = jigsaw.layout
    .flatMap((row) => row.map((piece, x) => [piece, row[x + 1]]))
    .filter(([{ rows }]) => rows[0].endsWith('.') && rows[rows.length - 1].endsWith('.'));
  const [left, right] = choices[nth % choices.length] ?? [];
  const blanked = (piece: Piece, row: string): string => {
    if (piece === left) return `${row.slice(0, -1)}.`;
    return piece === right ? `.${row.slice(1)}` : row;
  };
  const layout = jigsaw.layout.map((row) =>
    row.map((piece) => ({ ...piece, rows: piece.rows.map((text) => blanked(piece, text)) })),
  );
  const pieces = layout
    .flat()
    .map(({ id, rows }, n) => ({ id, rows: orient(rows, (nth + n) % 8) }));
  return withTiles({ ...jigsaw, layout, pieces });
}

/** Each tile, with its place in the finished jigsaw and the ids next to it there. */
export function placesIn({
  layout,
  tiles,
}: Jigsaw): (Point & { tile: Tile; neighbours: number[] })[] {
  return tiles.map((tile) => {
    const y = layout.findIndex((row) => row.some(({ id }) => id === tile.id));
    const x = layout[y].findIndex(({ id }) => id === tile.id);
    const around = [layout[y - 1]?.[x], layout[y + 1]?.[x], layout[y][x - 1], layout[y][x + 1]];
    return { tile, x, y, neighbours: sortedIds(around.filter(Boolean)) };
  });
}

function sortedIds(tiles: readonly { id: number }[]): number[] {
  return tiles.map(({ id }) => id).sort((a, b) => a - b);
}

/** The pieces, joined borders and all. */
export function wholeOf(layout: Jigsaw['layout']): string[] {
  return layout.flatMap((row) =>
    row[0].rows.map((_, y) => row.map(({ rows }) => rows[y]).join('')),
  );
}
