import { expect, test } from '@jest/globals';
import { courseOf } from './toy';
import { deriveStarter } from './starter';

const [exercise] = courseOf({ pipes: ['01-directions'] }).exercises;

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
    'only types, functions and classes',
  );
});

const blanked = async (answer: string) =>
  (await deriveStarter(exercise, answer)).split("not-implemented';\n")[1].trimStart();

test('a class keeps its public signatures, and nothing that is private', async () => {
  const answer = `import { Point, samePoint } from '../grid/point';
import { Grid } from '../grid/grid';
/** A trail. */
export class Trail<T> {
  static readonly LONGEST = 9;
  private readonly grid = new Grid();
  #steps: Point[] = [];
  /** Counted from 0. */
  laps: number = this.#steps.length;
  constructor(readonly name: string, private readonly limit: number) { this.check(); }
  /** The task. */
  has(point: Point): boolean { return this.#steps.some((step) => samePoint(step, point)); }
  get size(): number { return 1; }
  *[Symbol.iterator](): Iterator<T> { yield* []; }
  readonly isEmpty = (): boolean => this.size === 0;
  private check(): void {}
}`;
  expect(await blanked(answer)).toBe(`import { Point } from '../grid/point';

/** A trail. */
export class Trail<T> {
  static readonly LONGEST: number;

  /** Counted from 0. */
  laps: number;

  constructor(
    readonly name: string,
    limit: number,
  ) {
    throw new NotImplemented('new Trail');
  }

  /** The task. */
  has(point: Point): boolean {
    throw new NotImplemented('Trail.has');
  }

  get size(): number {
    throw new NotImplemented('Trail.size');
  }

  [Symbol.iterator](): Iterator<T> {
    throw new NotImplemented('Trail[Symbol.iterator]');
  }

  readonly isEmpty = (): boolean => {
    throw new NotImplemented('Trail.isEmpty');
  };
}
`);
});

test('a subclass keeps its base, and a field gets a constructor so that it compiles', async () => {
  const answer = `abstract class Base { abstract area(): number; }
export class Square extends Base { side = 1; area(): number { return this.side ** 2; } }`;
  expect(await blanked(answer)).toBe(`abstract class Base {
  abstract area(): number;
}

export class Square extends Base {
  side: number;

  constructor(...args: ConstructorParameters<typeof Base>) {
    super(...args);
    throw new NotImplemented('new Square');
  }

  area(): number {
    throw new NotImplemented('Square.area');
  }
}
`);
});

test.each([
  ['export class Bag { items = new Map(); }', 'Bag.items needs a type annotation'],
  ['export function broken(a: ): void {}', 'src/pipes/directions.ts has a syntax error'],
])('%s is refused', async (answer, message) => {
  await expect(deriveStarter(exercise, answer)).rejects.toThrow(message);
});
