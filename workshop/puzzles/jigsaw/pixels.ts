// A participant's own copy of test/support/jigsaws.ts from the first release imports this path.
export * from '../../tracks/jigsaw/generator/pixels';
