// The largest puzzles that are promised to solve. They are checked before any work starts.

export const MOST_MEBIBYTES = 16;
/** Along either side of a maze. */
export const MOST_CELLS = 2000;
export const MOST_TILES = 10_000;
export const LEAST_SIDE = 3;
export const MOST_SIDE = 32;
