import { lazy } from './lazy';

export const words = lazy<typeof import('../../src/jigsaw/vocabulary')>('jigsaw/vocabulary');
export const transforms = lazy<typeof import('../../src/jigsaw/transforms')>('jigsaw/transforms');
export const equivalence =
  lazy<typeof import('../../src/jigsaw/equivalence')>('jigsaw/equivalence');
export const tiles = lazy<typeof import('../../src/jigsaw/tiles')>('jigsaw/tiles');
export const edges = lazy<typeof import('../../src/jigsaw/edges')>('jigsaw/edges');
export const matching = lazy<typeof import('../../src/jigsaw/matching')>('jigsaw/matching');
export const corners = lazy<typeof import('../../src/jigsaw/corners')>('jigsaw/corners');
export const placement = lazy<typeof import('../../src/jigsaw/placement')>('jigsaw/placement');
export const assembly = lazy<typeof import('../../src/jigsaw/assembly')>('jigsaw/assembly');
export const image = lazy<typeof import('../../src/jigsaw/image')>('jigsaw/image');
export const monsters = lazy<typeof import('../../src/jigsaw/monsters')>('jigsaw/monsters');
export const search = lazy<typeof import('../../src/jigsaw/search')>('jigsaw/search');
export const solve = lazy<typeof import('../../src/jigsaw/solve')>('jigsaw/solve');
