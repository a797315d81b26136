import { describe, test } from '@jest/globals';
import { expect } from '../../../checks/matchers';
import { Refusal } from '../../../shared/refusal';
import { buildMaze, generatePipes } from './generate';
import { PIPES_KINDS } from './kinds';

// The checks here read the text by other means than the generator's, and use nothing from src/.

const ENDS = { '-': 'ew', '|': 'ns', L: 'ne', J: 'nw', 7: 'sw', F: 'se' };
const SIDES = { e: [1, 0, 'w'], n: [0, -1, 's'], w: [-1, 0, 'e'], s: [0, 1, 'n'] };

const rowsOf = (text) => text.trimEnd().split('\n');
const seeds = (count) => [...Array(count).keys()];

/** The sides of S from which a pipe points at it. */
function pointingAtStart({ text, start: { x, y } }) {
  const rows = rowsOf(text);
  return Object.keys(SIDES).filter((side) => {
    const [dx, dy, back] = SIDES[side];
    return ENDS[rows[y + dy]?.[x + dx]]?.includes(back);
  });
}

/** The cells passed on the way from S back to S, or nothing if the way breaks off. */
function follow({ text, start }, side) {
  const rows = rowsOf(text);
  const cells = [];
  for (let { x, y } = start; ;) {
    const [dx, dy, back] = SIDES[side];
    [x, y] = [x + dx, y + dy];
    cells.push({ x, y });
    if (rows[y]?.[x] === 'S') return cells;
    if (!ENDS[rows[y]?.[x]]?.includes(back)) return undefined;
    side = ENDS[rows[y][x]].replace(back, '');
  }
}

function expectTrueAnswers(maze) {
  const loops = pointingAtStart(maze).flatMap((side) => [follow(maze, side)].filter(Boolean));
  expect(loops.map((cells) => cells.length)).toBeLike([maze.length, maze.length]);
  const [cells] = loops;
  const cross = (to, at) => cells.at(at - 1).x * to.y - to.x * cells.at(at - 1).y;
  const area = Math.abs(cells.map(cross).reduce((a, b) => a + b)) / 2;
  expect(maze.enclosed).toBeLike(area - cells.length / 2 + 1);
}

test('The same seed makes the same puzzle, and another seed another', () => {
  const [one, again, other] = [1, 1, 2].map((seed) => generatePipes({ seed, size: 20 }));
  expect(again).toEqual(one);
  expect(other.text).not.toBe(one.text);
});

test('The answers are half the length, and the enclosed count', () => {
  const { text, length, enclosed } = buildMaze({ seed: 1, size: 20 });
  expect(generatePipes({ seed: 1, size: 20 })).toEqual({
    puzzle: 'pipes',
    text,
    part1: `${length / 2}`,
    part2: `${enclosed}`,
  });
});

test.each(seeds(5))('By default, seed %i looks like a real input', (seed) => {
  const maze = buildMaze({ seed });
  expect(maze.text).toMatch(/^(?:[-|LJ7F.S]{140}\n){140}$/);
  expect(maze.length).toBeGreaterThan(13_000);
  expect(maze.length).toBeLessThan(14_500);
  expect(maze.enclosed).toBeGreaterThan(250);
  expect(maze.enclosed).toBeLessThan(650);
  expect(pointingAtStart(maze)).toHaveLength(2);
  expectTrueAnswers(maze);
});

test('S takes all six shapes', () => {
  const mazes = seeds(60).map((seed) => buildMaze({ seed, size: 10 }));
  expect(new Set(mazes.map(({ plan, start }) => plan[start.y][start.x])).size).toBe(6);
});

describe('Kinds', () => {
  const edgesAtStart = ({ plan, start: { x, y } }) =>
    [x, y, plan[0].length - 1 - x, plan.length - 1 - y].filter((gap) => gap === 0).length;

  const PROMISES = {
    'start-on-border': (maze) => edgesAtStart(maze) >= 1,
    'start-in-corner': (maze) => edgesAtStart(maze) === 2,
    decoys: (maze) => pointingAtStart(maze).length >= 3,
    rectangle: ({ plan }) => plan.length !== plan[0].length,
    roomy: ({ enclosed }) => enclosed > 0,
    packed: ({ plan, length }) => length >= 0.6 * plan.length * plan[0].length,
    'tiny-loop': ({ length }) => length === 4,
    'no-junk': ({ text, length }) => text.match(/[^.\n]/g).length <= length + 2,
  };
  const names = Object.keys(PIPES_KINDS);
  const atOdds = ['start-in-corner decoys', 'roomy packed', 'roomy tiny-loop', 'packed tiny-loop'];
  const pairs = names.flatMap((one, at) => names.slice(at).map((other) => `${one} ${other}`));

  test.each(pairs.filter((pair) => !atOdds.includes(pair)))('%s: as promised, and true', (pair) => {
    const kinds = pair.split(' ');
    for (const seed of seeds(30)) {
      const size = 3 + (seed % 10);
      const height = kinds.includes('rectangle') ? size + 1 + (seed % 3) : 3 + (seed % 7);
      const maze = buildMaze({ seed, size, height, kinds });
      expect([maze.plan[0].length, maze.plan.length]).toBeLike([size, height]);
      expect(kinds.filter((kind) => !PROMISES[kind](maze))).toBeLike([]);
      expectTrueAnswers(maze);
    }
  });

  test.each(atOdds)('%s: refused', (pair) => {
    expect(() => generatePipes({ seed: 1, kinds: pair.split(' ') })).toThrow(/No maze is both/);
  });

  test('A rectangle chooses its own height if none is given', () => {
    expect(buildMaze({ seed: 1, size: 20, kinds: ['rectangle'] }).plan).toHaveLength(14);
  });
});

test.each([
  [2, 2],
  [2, 2000],
  [2000, 2],
])('A maze may be %i wide and %i high', (size, height) => {
  expectTrueAnswers(buildMaze({ seed: 1, size, height }));
});

test.each([
  [{ size: 1 }, /from 2 to 2000/],
  [{ size: 2001 }, /from 2 to 2000/],
  [{ size: 4.5 }, /whole numbers/],
  [{ height: 0 }, /140 wide and 0 high/],
  [{ size: 2, kinds: ['decoys'] }, /"decoys".*from 3/],
  [{ size: 5, height: 5, kinds: ['rectangle'] }, /differs/],
  [{ kinds: ['toString'] }, /no kind of maze called "toString".*decoys/],
])('%j is refused with the reason', (options, reason) => {
  const generate = () => generatePipes({ seed: 1, ...options });
  expect(generate).toThrow(Refusal);
  expect(generate).toThrow(reason);
});
