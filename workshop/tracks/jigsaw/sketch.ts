// The data that a jigsaw's pictures are drawn from.

import type { Edges } from '../../../src/jigsaw/vocabulary';
import { Point, Rows, Sketch as SketchOf } from '../../views/pictures/sketch';

export type { Edges, Rows };
export type Sketch = SketchOf<Layers>;

export interface Choices {
  /** The id of the tile to show by itself. By default, the first. */
  readonly tile?: number;
}

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

export interface Tile {
  readonly id: number;
  readonly rows: Rows;
}

/** A tile in one orientation, with its pixels moved. */
export interface TurnedTile extends Tile {
  readonly orientation: readonly string[];
  readonly edges: Edges;
}

export interface Shades {
  readonly sequences: readonly (readonly string[])[];
  readonly shades: readonly (readonly number[])[];
}

/** The image in one orientation, with `O` for a monster's pixels. */
export interface Sea {
  readonly orientation: readonly string[];
  readonly rows: Rows;
  readonly monsters: readonly Point[];
}

export interface Layers {
  transforms: readonly Shades[];
  classes: readonly Shades[];
  tiles: readonly Tile[];
  orientations: readonly TurnedTile[];
  /** These three follow the order of `tiles`. */
  edges: readonly Edges[];
  matches: readonly Readonly<Record<Side, readonly number[]>>[];
  roles: readonly string[];
  arrangement: readonly (readonly TurnedTile[])[];
  /** In how many ways each tile fits its place, in reading order. */
  ways: readonly number[];
  product: string;
  image: Rows;
  seas: readonly Sea[];
  roughness: string;
}
