// What the code in src/ made of a puzzle, layer by layer, as plain data. Each layer has the shape
// given here, but its values may be wrong: they are the participant's.

import type { Point } from '../../../src/grid/point';
import type { Edges } from '../../../src/jigsaw/vocabulary';

export type { Edges, Point };

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

/** A grid of symbols, one string to a row. */
export type Rows = readonly string[];

export interface Visit extends Point {
  /** The numbers of `Direction` and `Turn`. */
  readonly heading: number;
  readonly turn: number;
}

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
  compass: readonly { readonly move: Point; readonly left: number }[];
  legend: readonly { readonly pipe: string; readonly openings: readonly number[] }[];
  maze: { readonly rows: Rows; readonly start: Point };
  candidates: readonly string[];
  loop: readonly Visit[];
  distances: readonly number[];
  farthest: string;
  winding: { readonly total: string; readonly clockwise: boolean };
  outline: readonly Point[];
  /** How often the tracer moves during each visit. */
  tracer: readonly number[];
  /** What each move of the outline adds. */
  strips: readonly number[];
  area: string;
  enclosed: string;
  inside: readonly Point[];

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

export type LayerName = keyof Layers;

export interface Sketch extends Partial<Readonly<Layers>> {
  /** The puzzle as it is written. */
  readonly text: string;
  /** Why layers are missing, in words. */
  readonly notes: readonly string[];
}
