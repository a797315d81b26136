import { expect, test } from '@jest/globals';
import { ROOT } from '../files';
import { loadCourse } from './course';
import { deriveStarter } from './starter';

const [exercise] = loadCourse(ROOT).exercises;

test('a starter keeps what is exported and what that needs, and nothing else', async () => {
  const answer = `// The insight.
import { Point, samePoint } from '../grid/point';
import { turn } from './other';
const TABLE = [1];
type Pair = [Point, Point];
type Secret = number;
/** A path. */
export type Path = Pair[];
// How it works.
/** The task. */
export function walk(path: Path, turn: number): boolean {
  return samePoint(...path[helper()]);
}
function helper(): Secret { return TABLE[0]; }
`;
  expect(await deriveStarter(exercise, answer))
    .toBe(`// Exercise 01: Directions. The lesson is exercises/01-directions/README.md

import { NotImplemented } from '../grid/not-implemented';
import { Point } from '../grid/point';

type Pair = [Point, Point];

/** A path. */
export type Path = Pair[];

/** The task. */
export function walk(path: Path, turn: number): boolean {
  throw new NotImplemented('walk');
}
`);
});

test('an exported constant is refused, because it cannot be blanked', async () => {
  await expect(deriveStarter(exercise, 'export const TABLE = [1];')).rejects.toThrow(
    'only types and functions',
  );
});
