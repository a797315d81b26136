// The data that a maze's pictures are drawn from.

import { Point, Rows, Sketch as SketchOf } from '../../views/pictures/sketch';

export type { Point, Rows };
export type Sketch = SketchOf<Layers>;

export interface Choices {
  /** The middle of a close-up, and how many cells it is across. `true` leaves both as usual. */
  readonly zoom?: true | { readonly centre: Point; readonly cells?: number };
}

export interface Visit extends Point {
  /** The numbers of `Direction` and `Turn`. */
  readonly heading: number;
  readonly turn: number;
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
}
