import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { expectOneOf } from '../../features/pipes/steps/expectations';
import {
  showDirection,
  showPlace,
  showPosition,
  showTurn,
  showVisit,
} from '../../features/pipes/steps/words';
import { range } from '../../src/grid/grid';
import { distances, farthest, nextVisit, traceLoop, Visit } from '../../src/pipes/loop';
import { parseMaze } from '../../src/pipes/maze';
import { Direction, DIRECTIONS, Turn } from '../../src/pipes/vocabulary';
import {
  anyMaze,
  anySurroundings,
  AWKWARD_MAZES,
  BuiltMaze,
  cellsWhere,
  check,
  checkEach,
  combMaze,
  eachWay,
  eightMazesOf,
  expect,
  expectInOrder,
  expectRefusal,
  given,
  loopRound,
  mazeRows,
  SIMILAR_MAZES,
  similarLoops,
  visitBeside,
  walksIn,
  withCell,
} from '../../workshop/api';

describe('nextVisit', () => {
  const showNext = (visit: Visit | undefined) => (visit ? showVisit(visit) : String(visit));

  test('changes neither its visit nor an earlier result', () => {
    const visit = (x: number, turn: Turn) => ({
      position: { x, y: 0 },
      heading: Direction.East,
      turn,
    });
    const [long, short] = [parseMaze('S--7\n..LJ'), parseMaze('S-J.\n....')];
    expect(nextVisit).toBePureOn(
      [long, visit(1, Turn.Straight)],
      [long, visit(2, Turn.Straight)],
      [long, visit(3, Turn.Right)],
      [short, visit(1, Turn.Straight)],
      [short, visit(2, Turn.Left)],
    );
  });

  test('enters the cell ahead if its pipe lets the walker in, and otherwise stops', () => {
    const anyHeading = fc.constantFrom(...DIRECTIONS);
    const anyTurn = fc.constantFrom(Turn.Straight, Turn.Right, Turn.Left);
    check(
      fc.property(anySurroundings, anyHeading, anyTurn, (text, heading, turn) => {
        const maze = parseMaze(text);
        for (const position of maze.cells.points()) {
          given({ maze: text, from: showPosition(position) });
          given({ heading: showDirection(heading), turn: showTurn(turn) });
          const expected = visitBeside(mazeRows(text), position, (heading + turn + 4) % 4);
          expect(nextVisit(maze, { position, heading, turn })).toBeLike(expected, showNext);
        }
      }),
      150,
    );
  });

  test('leads from visit to visit, all round a loop', () => {
    check(
      fc.property(anyMaze, ({ text }) => {
        const maze = parseMaze(text);
        for (const { loop } of eachWay(text)) {
          const followed = loop.map((visit) => nextVisit(maze, visit));
          expectInOrder('next', followed, [...loop.slice(1), undefined], showNext);
        }
      }),
    );
  });
});

describe('traceLoop', () => {
  /** Expects the loop if the maze has exactly one, and otherwise a refusal. */
  function expectTraced(text: string, blankLines = 0) {
    given({ maze: text.trimEnd(), ...(blankLines && { 'blank lines above it': blankLines }) });
    const { loops, breaks } = walksIn(text);
    const trace = () => traceLoop(parseMaze('\n'.repeat(blankLines) + text));
    if (loops.length === 2) {
      const yours = trace();
      const sameWay = loops.find((loop) => loop[1].heading === yours?.[1]?.heading);
      return expectInOrder('loop', yours, sameWay ?? loops[0], showVisit);
    }
    expect(trace).toThrowInputError();
    if (loops.length > 2) return;
    const places = breaks.map(({ x, y }) => showPlace({ line: blankLines + y + 1, column: x + 1 }));
    expectOneOf(showPlace(expectRefusal(trace).place), [...new Set(places)]);
  }

  /** The maze with `symbol` in place of one pipe of its loop. */
  function damaged({ text, plan, start }: BuiltMaze, nth: number, symbol: string) {
    const pipes = cellsWhere(plan, /[^IO]/).filter(({ x, y }) => x !== start.x || y !== start.y);
    return withCell(text, pipes[nth % pipes.length], symbol);
  }

  test('changes neither its maze nor an earlier result', () => {
    expect(traceLoop).toBePureOn(...SIMILAR_MAZES.map((text) => [parseMaze(text)]));
  });

  test('visits each cell of the loop once, in walking order, beginning at S', () => {
    check(
      fc.property(anyMaze, fc.nat(1), ({ text }, blankLines) => expectTraced(text, blankLines)),
      100,
    );
  });

  test.each(AWKWARD_MAZES)('traces $name', ({ build }) => expectTraced(build().text));

  test.each([
    { what: 'junk that is longer than the loop', text: 'F7....\nLS---7\n.L---.' },
    { what: 'junk that ends beside S', text: 'F7.\nLS7\n.-J' },
    { what: 'junk that runs into the loop', text: 'F-7.\n|.|7\nL-SJ' },
    { what: 'junk that runs into a ring', text: 'F7.F7\nLS-||\n...LJ' },
    { what: 'junk that runs off the maze', text: 'F-7\n|.|\nLSJ\n.|.' },
    { what: 'junk that lies inside the loop', text: 'F---7\n|.F7|\n|.|||\nL-S-J' },
    { what: 'a loop that passes beside S', text: 'F--7\n|F-J\n|S-7\nL--J' },
  ])('is not misled by $what', ({ text }) => checkEach(eightMazesOf(text), expectTraced));

  test.each([
    { which: 'of one length', text: '.F7\nFSJ\nLJ.' },
    { which: 'of different lengths', text: 'F7..\nLS-7\n.L-J' },
    { which: 'one inside the other', text: 'F---7\n|F7.|\n|LS-J\n|.|..\nL-J..' },
  ])('refuses two loops $which, and then traces the next maze', ({ text }) => {
    checkEach([...eightMazesOf(text), 'S7\nLJ'], expectTraced);
  });

  test('refuses a loop with one wrong cell, where a walk breaks off', () => {
    const anySymbol = fc.constantFrom(...'..-|LJ7F');
    check(
      fc.property(anyMaze, fc.nat(), anySymbol, fc.nat(2), (maze, nth, symbol, blankLines) =>
        expectTraced(damaged(maze, nth, symbol), blankLines),
      ),
      100,
    );
  });

  test.each(AWKWARD_MAZES)('refuses a gap in $name', ({ build }) => {
    expectTraced(damaged(build(), 1050, '.'));
  });

  test('traces or refuses any few cells', () => {
    check(
      fc.property(anySurroundings, (text) => expectTraced(text)),
      150,
    );
  });
});

describe('Distances', () => {
  function expectDistances({ text, length }: BuiltMaze) {
    const rising = range(length / 2);
    const expected = [...rising, length / 2, ...rising.slice(1).reverse()];
    for (const { loop } of eachWay(text)) {
      expectInOrder('distances', distances(loop), expected, String);
      expect(farthest(loop)).toBeLike(length / 2);
    }
  }

  test('change neither their loop nor an earlier result', () => {
    expect(distances).toBePureOn(...similarLoops());
    expect(farthest).toBePureOn(...similarLoops());
  });

  test('rise by ones to the farthest, and fall again', () => {
    check(fc.property(anyMaze, expectDistances));
  });

  test.each(AWKWARD_MAZES)('rise and fall in $name', ({ build }) => expectDistances(build()));
});

// That is too many to spread into a call, or to search or copy again for each cell.
describe('A loop of 132,000 cells', () => {
  test('is traced', () => {
    expect(traceLoop(parseMaze(combMaze(400, 330).text)).length).toBeLike(132_000);
  });

  test('has a distance for each cell', () => {
    expect(distances(loopRound(3, 65_999))[66_000]).toBeLike(66_000);
  });

  test('has a farthest cell', () => {
    expect(farthest(loopRound(3, 65_999))).toBeLike(66_000);
  });
});
