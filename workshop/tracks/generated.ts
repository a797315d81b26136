export type PuzzleName = 'pipes' | 'jigsaw';

/** A puzzle whose answers are known from the way in which it was built. */
export interface GeneratedPuzzle {
  readonly puzzle: PuzzleName;
  readonly text: string;
  readonly part1: string;
  readonly part2: string;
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
