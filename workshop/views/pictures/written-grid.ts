// A participant's own copy of attach-grids.ts from the first release imports this path.
// eslint-disable-next-line @typescript-eslint/no-restricted-imports
export { writtenGridFile } from '../../tracks/written-grid';
