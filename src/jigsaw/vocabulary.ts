// The words of the jigsaw. This file is given: no exercise changes it.

import { Grid } from '../grid/grid';

/** A rectangle of pixels, each `'#'` or `'.'`. */
export type Image = Grid<string>;

/** FlipHorizontal mirrors left and right. FlipVertical mirrors top and bottom. */
export type Transform =
  'NoOp' | 'Clockwise90' | 'Clockwise180' | 'Clockwise270' | 'FlipHorizontal' | 'FlipVertical';

export const ROTATIONS: readonly Transform[] = ['Clockwise90', 'Clockwise180', 'Clockwise270'];
export const FLIPS: readonly Transform[] = ['FlipHorizontal', 'FlipVertical'];

/** Transforms to apply one after another, from left to right. */
export type Sequence = readonly Transform[];

/** Every way in which a tile can lie. Exercise 13 shows why there are no more. */
export const ORIENTATIONS: readonly Sequence[] = [
  ['NoOp'],
  ['Clockwise90'],
  ['Clockwise180'],
  ['Clockwise270'],
  ['FlipHorizontal'],
  ['FlipVertical'],
  ['Clockwise90', 'FlipVertical'],
  ['FlipVertical', 'Clockwise90'],
];

/** A square piece of the jigsaw, lying as it does in the puzzle's text. */
export interface Tile {
  readonly id: number;
  readonly pixels: Image;
}

/** The least and the most pixels along a tile's side. */
export const MIN_SIDE = 3;
export const MAX_SIDE = 32;

/** The hashes of a tile's four edges. */
export type Edges = Readonly<Record<'top' | 'right' | 'bottom' | 'left', number>>;

/** A tile in one orientation. `edges` are as it lies now; `tile.pixels` have not been moved. */
export interface OrientedTile {
  readonly tile: Tile;
  readonly orientation: Sequence;
  readonly edges: Edges;
}

/** For each edge hash, the tiles that can show it. */
export type EdgeIndex = ReadonlyMap<number, readonly Tile[]>;

/** Where in the jigsaw a tile belongs. */
export type Role = 'corner' | 'border' | 'interior';

/** An empty place, described by the tiles above it and to its left, if there are any. */
export interface Place {
  readonly above?: OrientedTile;
  readonly left?: OrientedTile;
}

/** A finished jigsaw: a rectangle of tiles in which all edges that touch are equal. */
export type Arrangement = Grid<OrientedTile>;

/** The four tiles at the corners of a finished jigsaw. */
export function cornersOf(arrangement: Arrangement): Tile[] {
  const columns = [0, arrangement.width - 1];
  const rows = [0, arrangement.height - 1];
  return rows.flatMap((y) => columns.map((x) => arrangement.at(x, y).tile));
}

/** The sea monster is its 15 `#` pixels. Anything may lie under the dots. */
export const MONSTER: Image = Grid.fromRows([
  '..................#.',
  '#....##....##....###',
  '.#..#..#..#..#..#...',
]);

export interface JigsawAnswers {
  /** Part 1: the ids of the four corner tiles, multiplied. */
  readonly cornerProduct: bigint;
  /** Part 2: the `#` pixels of the image that are in no sea monster. */
  readonly roughness: number;
}
