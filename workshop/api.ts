// All that an exercise's checks, or an author's own puzzle, may import from the tool. Importing it
// adds the checks' matchers.

import './checks/matchers';

export { check, given, seed } from './checks/property';
export * from './tracks/jigsaw/for-checks';
export * from './tracks/pipes/for-checks';

export { requireSource } from './guard/inside/modules';
export type { Drawings } from './tracks/draw/drawings';
export type { Answers } from './tracks/generated';
export { readKinds } from './tracks/kinds';
export { Random } from './tracks/random';
export { faultAt } from './tracks/reading/lines';
export type { Track } from './tracks/track';
export { markup } from './tracks/draw/pictures/markup';
export { panel } from './tracks/draw/pictures/panel';
