import { Answers } from '../course/verdict';

export type { Answers };

/** A puzzle whose answers are known from the way in which it was built. */
export interface GeneratedPuzzle extends Answers {
  /** The name of its track. */
  readonly puzzle: string;
  readonly text: string;
}

export interface GenerateOptions {
  readonly seed: number;
  /** Cells or tiles along a side. By default, as many as a real input has. */
  readonly size?: number;
  /** Makes a rectangle, `size` wide. */
  readonly height?: number;
  /** Jigsaws only: pixels along a tile's side. */
  readonly tileSide?: number;
  /** Awkward features to build in. Each generator lists its own. */
  readonly kinds?: readonly string[];
}
