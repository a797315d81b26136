// What the maze's checks are made of. None of it runs any code of src/, so it can judge that code.

export * from './checks/any-maze';
export * from './checks/awkward';
export * from './checks/check-each';
export * from './checks/in-order';
export * from './checks/loops';
export * from './checks/maze-text';
export type { BuiltMaze } from './generator/generate';
