// A participant's own copy of test/support/mazes.ts from the first release imports this path.
export * from '../../tracks/pipes/generator/generate';
