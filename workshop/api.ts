// All that an exercise's checks, or an author's own puzzle, may import from the tool. Importing it
// adds the checks' matchers.

export { expectRefusal } from './checks/compare';
export { expect, expectInOrder } from './checks/matchers';
export { check, checkEach, given, seed } from './checks/property';

// These run none of the exercises' code, so they are a second opinion on it.
export * from './tracks/jigsaw/checks/arrangements';
export * from './tracks/jigsaw/checks/images';
export * from './tracks/jigsaw/checks/jigsaws';
export * from './tracks/jigsaw/checks/tiles';
export * from './tracks/pipes/checks/awkward';
export * from './tracks/pipes/checks/loops';
export * from './tracks/pipes/checks/mazes';
export type { BuiltMaze } from './tracks/pipes/generator/generate';
export { cellsWhere } from './tracks/rows';

export { requireSource } from './guard/inside/modules';
export type { Drawings } from './tracks/draw/drawings';
export { markup } from './tracks/draw/pictures/markup';
export { panel } from './tracks/draw/pictures/panel';
export { type Answers, readKinds } from './tracks/generated';
export { Random } from './tracks/random';
export { faultAt } from './tracks/reading/lines';
export type { Track } from './tracks/track';
