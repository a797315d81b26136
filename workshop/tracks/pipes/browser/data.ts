type Pair = readonly [x: number, y: number];

/** What page.ts hands to the browser: the layers of a sketch, with points as pairs to save room. */
export interface MazeData {
  readonly width: number;
  readonly height: number;
  readonly loop: readonly (readonly [...Pair, heading: number, turn: number])[];
  readonly outline: readonly Pair[];
  readonly tracer?: readonly number[];
  readonly strips?: readonly number[];
  readonly clockwise?: boolean;
  readonly farthest?: string;
  readonly area?: string;
  readonly enclosed?: string;
}
