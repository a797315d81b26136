import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { expectRefusal } from '../../features/support/expect';
import { showDirection, showTurn } from '../../features/support/pipes/maze-words';
import { otherWayRound } from '../../features/support/pipes/other-way-round';
import { showPlace, showPosition } from '../../features/support/places';
import { showVisit } from '../../features/support/visits';
import { range } from '../../src/grid/grid';
import { Point } from '../../src/grid/point';
import { move, turn } from '../../src/pipes/directions';
import { distances, farthest, nextVisit, traceLoop, Visit } from '../../src/pipes/loop';
import { Maze, parseMaze } from '../../src/pipes/maze';
import { connectedSides, pipeAt } from '../../src/pipes/start';
import { classifyTurn } from '../../src/pipes/turns';
import { Direction, DIRECTIONS, placeOf, Turn } from '../../src/pipes/vocabulary';
import { hugeMaze, AWKWARD_MAZES } from '../support/pipes/awkward-mazes';
import { loopIn, similarLoops } from '../support/loops';
import '../support/pipes/maze-matchers';
import { anyMaze, anySurroundings, BuiltMaze, overwritten, pointsWhere } from '../support/mazes';
import { check, given } from '../support/property';

describe('nextVisit', () => {
  const anyHeading = fc.constantFrom(...DIRECTIONS);
  const anyTurn = fc.constantFrom(Turn.Straight, Turn.Right, Turn.Left);

  test('enters the cell ahead if its pipe lets the walker in, and otherwise stops', () => {
    check(
      fc.property(anySurroundings, anyHeading, anyTurn, (text, heading, way) => {
        const maze = parseMaze(text);
        const leaving = turn(heading, way);
        for (const from of maze.cells.points()) {
          given({ maze: text, from: showPosition(from) });
          given({ heading: showDirection(heading), turn: showTurn(way) });
          const position = move(from, leaving);
          const pipe = pipeAt(maze, position);
          const next = pipe ? classifyTurn(pipe, leaving) : 'blocked';
          expect(nextVisit(maze, { position: from, heading, turn: way })).toBeLike(
            next === 'blocked' ? undefined : { position, heading: leaving, turn: next },
            showVisit,
          );
        }
      }),
    );
  });

  test('changes neither its visit nor an earlier result', () => {
    const visit = (x: number) => ({ position: { x, y: 0 }, heading: Direction.East, turn: 0 });
    const [long, short] = [parseMaze('S--7'), parseMaze('S-J.')];
    expect(nextVisit).toBePureOn([long, visit(1)], [long, visit(2)], [short, visit(1)]);
  });
});

describe('traceLoop', () => {
  function expectWholeLoop({ text, plan, start }: BuiltMaze) {
    const maze = parseMaze(text);
    const loop = traceLoop(maze);
    const cells = loop.map((visit) => visit.position);
    expect(cells[0]).toBeLike(start, showPosition);
    expect(cells).toHaveSameMembers(pointsWhere(plan, /[^IO]/), showPosition);
    // Turning a loop round works out its headings and turns afresh, from its cells alone.
    expect(loop).toHaveVisits(otherWayRound(otherWayRound(loop)));
    const followed = loop.slice(0, -1).map((visit) => nextVisit(maze, visit));
    expect([loop[0], ...followed]).toHaveVisits(loop);
  }

  test('visits each cell of the loop once, in walking order, beginning at S', () => {
    check(fc.property(anyMaze, expectWholeLoop));
  });

  test.each(AWKWARD_MAZES)('traces $name', ({ build }) => {
    expectWholeLoop(build());
  });

  test('changes neither its maze nor an earlier result', () => {
    expect(traceLoop).toBePureOn([parseMaze('S-7\n|.|\nL-J')], [parseMaze('S7.\n|L7\nL-J')]);
  });

  test.each([
    { which: 'of one length', text: '.F7\nFSJ\nLJ.' },
    { which: 'of different lengths', text: 'F7..\nLS-7\n.L-J' },
    { which: 'one inside the other', text: 'F---7\n|F7.|\n|LS-J\n|.|..\nL-J..' },
  ])('refuses two loops $which, and then traces the next maze', ({ text }) => {
    expect(() => loopIn(text)).toThrowInputError();
    expect(loopIn('S7\nLJ')).toHaveLength(4);
  });
});

describe('A loop with one pipe taken out', () => {
  /** The last pipe of each walk from S, and the cell that blocks it. */
  function breaksIn(maze: Maze): Point[] {
    const sides = connectedSides(maze);
    const ends = sides.flatMap((heading) => {
      let last: Visit = { position: maze.start, heading, turn: Turn.Straight };
      for (let next = nextVisit(maze, last); next; next = nextVisit(maze, last)) last = next;
      return [last.position, move(last.position, turn(last.heading, last.turn))];
    });
    const inside = ends.filter((point) => maze.cells.contains(point));
    return sides.length < 2 ? [maze.start, ...inside] : inside;
  }

  function expectRefusalAtBreak({ text, plan, start }: BuiltMaze, nth: number, blankLines = 0) {
    const pipes = pointsWhere(plan, /[^IO]/).filter(({ x, y }) => x !== start.x || y !== start.y);
    const broken = overwritten(text, pipes[nth % pipes.length], '.');
    given({ maze: broken, 'blank lines above it': blankLines });
    const maze = parseMaze('\n'.repeat(blankLines) + broken);
    const { place } = expectRefusal(() => traceLoop(maze));
    const breaks = breaksIn(maze).map((point) => showPlace(placeOf(point, maze.lines)));
    expect(breaks).toContain(showPlace(place));
  }

  test('is refused where a walk breaks off', () => {
    check(fc.property(anyMaze, fc.nat(), fc.nat(2), expectRefusalAtBreak));
  });

  test.each(AWKWARD_MAZES)('is refused in $name', ({ build }) => {
    expectRefusalAtBreak(build(), 1050);
  });
});

describe('Distances', () => {
  function expectDistances({ text, length }: BuiltMaze) {
    const loop = loopIn(text);
    const rising = range(length / 2);
    expect(distances(loop)).toBeLike([...rising, length / 2, ...rising.slice(1).reverse()]);
    expect(farthest(loop)).toBeLike(length / 2);
  }

  test('rise by ones to the farthest, and fall again', () => {
    check(fc.property(anyMaze, expectDistances));
  });

  test.each(AWKWARD_MAZES)('rise and fall in $name', ({ build }) => {
    expectDistances(build());
  });

  test('change neither their loop nor an earlier result', () => {
    expect(distances).toBePureOn(...similarLoops(), [loopIn('S7\nLJ')]);
    expect(farthest).toBePureOn(...similarLoops(), [loopIn('S7\nLJ')]);
  });
});

test('A loop of 144,000 cells is traced and measured', () => {
  const loop = loopIn(hugeMaze().text);
  expect(loop.length).toBeLike(144_000);
  expect(distances(loop)[72_000]).toBeLike(72_000);
  expect(farthest(loop)).toBeLike(72_000);
});
