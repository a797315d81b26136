export type { Point } from '../../../../src/grid/point';

/** A grid of symbols, one string to a row. */
export type Rows = readonly string[];

/**
 * What the code in src/ made of a puzzle, layer by layer, as plain data. Each layer has the shape
 * that its track gives it, but its values may be wrong: they are the participant's.
 */
export type Trace<Layers> = Partial<Readonly<Layers>> & {
  /** The puzzle as it is written. */
  readonly text: string;
  /** Why layers are missing, in words. */
  readonly notes: readonly string[];
};
