import { test } from '@jest/globals';
import fc from 'fast-check';
import { showPlace, showPosition } from '../../features/support/places';
import { range } from '../../src/grid/grid';
import { distances, farthest, nextVisit, traceLoop } from '../../src/pipes/loop';
import { parseMaze } from '../../src/pipes/maze';
import { expectMembers, expectSame, expectThat } from '../support/expect';
import { expectVisits, showVisit } from '../support/loops';
import { anyMaze, FULL_SIZE, fullSizeMaze, overwritten, pointsWhere } from '../support/mazes';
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
  return { text, toString: () => `maze:\n${text}` };
});

test('The loop begins at S, and visits each of its cells once', () => {
  check(
    fc.property(anyMaze, ({ text, plan, start }) => {
      const cells = loopIn(text).map((visit) => showPosition(visit.position));
      expectSame("the loop's first cell", cells[0], showPosition(start), String);
      expectMembers("the loop's cells", cells, pointsWhere(plan, /[^IO]/).map(showPosition));
    }),
  );
});

test('Every heading and turn is the one that the cells before and after call for', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      const loop = loopIn(text);
      expectVisits('traceLoop(maze)', loop, otherWayRound(otherWayRound(loop)));
    }),
  );
});

test('Each visit is the next after the one before, until the walker is back at S', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      const [maze, loop] = [parseMaze(text), loopIn(text)];
      loop.forEach((visit, n) => {
        const [yours, next] = [nextVisit(maze, visit), loop[n + 1]].map(showVisit);
        expectSame(`nextVisit after ${showVisit(visit)}`, yours, next, String);
      });
    }),
  );
});

test('Distances are the same both ways round, and rise by ones to the farthest', () => {
  check(
    fc.property(anyMaze, ({ text, length }) => {
      const loop = loopIn(text);
      const rising = range(length / 2);
      const expected = [...rising, length / 2, ...rising.slice(1).reverse()];
      expectSame('farthest(loop)', farthest(loop), length / 2);
      expectSame('distances(loop)', distances(loop), expected, (all) => all.join(' '));
    }),
  );
});

test('A loop with any one pipe taken out is refused, with a place', () => {
  check(
    fc.property(anyBrokenMaze, ({ text }) => {
      const { place } = refusalOf(() => loopIn(text));
      const isWhole = typeof place?.line === 'number' && typeof place.column === 'number';
      expectThat('the place of the error', isWhole, 'a line and a column', showPlace(place));
    }),
  );
});

test('A full-size loop is traced: it is too long for a function that calls itself', () => {
  const { text, length } = fullSizeMaze();
  expectSame(`the length of the loop in ${FULL_SIZE}`, loopIn(text).length, length);
});
