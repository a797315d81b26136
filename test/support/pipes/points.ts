import type { Point } from '../../../src/grid/point';

const COORDINATES = [0, 1, -1, 10, 11, 100, 256, 1000, 65536, 2 ** 32];

/**
 * Points that careless code mixes up: with 0, which counts as false; (1, 11) and (11, 1), which
 * join to the same text; and with numbers that do not fit in 8, 16 or 32 bits.
 */
export const AWKWARD_POINTS: readonly Point[] = COORDINATES.flatMap((n) => [
  { x: n, y: 0 },
  { x: 0, y: n },
  { x: n, y: 1 },
  { x: 1, y: n },
]);
