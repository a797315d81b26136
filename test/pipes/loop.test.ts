import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { distances, farthest, nextVisit, traceLoop } from '../../src/pipes/loop';
import { parseMaze } from '../../src/pipes/maze';
import { described } from '../support/loops';
import { anyMaze, fullSizeMaze, overwritten, pointsWhere, sorted } from '../support/mazes';
import { otherWayRound } from '../support/other-way-round';
import { check } from '../support/property';
import { refusalOf } from '../support/refusal-of';

const loopIn = (text: string) => traceLoop(parseMaze(text));

/** A maze in which one pipe of the loop has become ground. */
const anyBrokenMaze = fc.tuple(anyMaze, fc.nat()).map(([maze, nth]) => {
  const pipes = pointsWhere(maze.plan, /[^IO]/).filter(
    ({ x, y }) => x !== maze.start.x || y !== maze.start.y,
  );
  const text = overwritten(maze.text, pipes[nth % pipes.length], '.');
  return { text, toString: () => text };
});

test('The loop begins at S, and visits each of its cells once', () => {
  check(
    fc.property(anyMaze, ({ text, plan, start }) => {
      const cells = loopIn(text).map((visit) => visit.position);
      expect(cells[0]).toMatchObject({ ...start });
      expect(sorted(cells)).toEqual(sorted(pointsWhere(plan, /[^IO]/)));
    }),
  );
});

test('Every heading and turn is the one that the cells before and after call for', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      const loop = loopIn(text);
      expect(described(loop)).toEqual(described(otherWayRound(otherWayRound(loop))));
    }),
  );
});

test('Each visit is the next after the one before, until the walker is back at S', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      const [maze, loop] = [parseMaze(text), loopIn(text)];
      const following = loop.flatMap((visit) => nextVisit(maze, visit) ?? []);
      expect(described(following)).toEqual(described(loop.slice(1)));
    }),
  );
});

test('Distances are the same both ways round, and rise by ones to the farthest', () => {
  check(
    fc.property(anyMaze, ({ text, length }) => {
      const loop = loopIn(text);
      const away = distances(loop);
      expect(farthest(loop)).toBe(length / 2);
      expect(away.slice(1)).toEqual(away.slice(1).reverse());
      expect(away.slice(0, length / 2 + 1)).toEqual([...Array(length / 2 + 1).keys()]);
    }),
  );
});

test('A loop with any one pipe taken out is refused, with a place', () => {
  check(
    fc.property(anyBrokenMaze, ({ text }) => {
      const { place } = refusalOf(() => loopIn(text));
      expect(place).toEqual({ line: expect.any(Number), column: expect.any(Number) });
    }),
  );
});

test('A full-size loop is traced: it is too long for a function that calls itself', () => {
  const { text, length } = fullSizeMaze();
  expect(loopIn(text).length).toBe(length);
});
