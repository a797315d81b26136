import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { showDirection, showPipe } from '../../features/support/pipes/maze-words';
import { showPosition } from '../../features/support/places';
import { move } from '../../src/pipes/directions';
import { parseMaze } from '../../src/pipes/maze';
import { pipeJoining } from '../../src/pipes/pipes';
import { connectedSides, pipeAt, startCandidates } from '../../src/pipes/start';
import { Direction, DIRECTIONS, Pipe } from '../../src/pipes/vocabulary';
import { hugeMaze, AWKWARD_MAZES } from '../support/pipes/awkward-mazes';
import '../support/matchers';
import { anyMaze, anySurroundings, BuiltMaze, mirrored, rotated, rowsOf } from '../support/mazes';
import { AWKWARD_POINTS } from '../support/pipes/points';
import { check, given } from '../support/property';

/** Three mazes of one size, with S in the same place. */
const similarMazes = () =>
  ['...\n.S7\n.LJ', 'F7.\nLS.\n...', '.|.\n-S-\n.|.'].map((text) => parseMaze(text));

describe('pipeAt', () => {
  function expectEveryPipeToShow({ text }: BuiltMaze) {
    const maze = parseMaze(text);
    const shown = rowsOf(text).map((row, y) =>
      [...row].map((_, x) => {
        const pipe = pipeAt(maze, { x, y });
        return pipe === undefined ? '_' : pipe;
      }),
    );
    expect(shown).toLookLike(text.replace(/[.S]/g, '_'));
  }

  test('gives each pipe of a maze, and otherwise undefined (drawn as _)', () => {
    check(fc.property(anyMaze, expectEveryPipeToShow));
  });

  test.each(AWKWARD_MAZES)('gives each pipe of $name', ({ build }) => {
    expectEveryPipeToShow(build());
  });

  test('gives undefined at any distance outside the maze', () => {
    const maze = parseMaze('F-7\nL-S');
    const near = [-3, -2, -1, 0, 1, 2, 3, 4].flatMap((x, _, all) => all.map((y) => ({ x, y })));
    const outside = [...near, ...AWKWARD_POINTS].filter((point) => !maze.cells.contains(point));
    const withPipes = outside.filter((point) => pipeAt(maze, point) !== undefined);
    expect(withPipes).toHaveSameMembers([], showPosition);
  });

  test('changes nothing, and remembers nothing', () => {
    expect(pipeAt).toBePureOn(...similarMazes().map((maze) => [maze, { x: 1, y: 0 }]));
  });
});

describe('connectedSides', () => {
  const POINTS_AT_S_FROM: Record<Direction, RegExp> = {
    [Direction.East]: /[-J7]/,
    [Direction.North]: /[|7F]/,
    [Direction.West]: /[-LF]/,
    [Direction.South]: /[|LJ]/,
  };

  test('judges each side by its own neighbour alone', () => {
    check(
      fc.property(anySurroundings, (text) => {
        given({ maze: text });
        const maze = parseMaze(text);
        const expected = DIRECTIONS.filter((side) => {
          const { x, y } = move(maze.start, side);
          return POINTS_AT_S_FROM[side].test(rowsOf(text)[y]?.[x] ?? '.');
        });
        expect(connectedSides(maze)).toHaveSameMembers(expected, showDirection);
      }),
      100,
    );
  });

  test('changes neither its maze nor an earlier result', () => {
    expect(connectedSides).toBePureOn(...similarMazes().map((maze) => [maze]));
  });
});

describe('startCandidates', () => {
  function expectHiddenPipe({ text, plan, start }: BuiltMaze) {
    expect(startCandidates(parseMaze(text))).toContain(plan[start.y][start.x]);
  }

  test('always lists the pipe that S really hides', () => {
    check(fc.property(anyMaze, expectHiddenPipe));
  });

  test.each([...AWKWARD_MAZES, { name: 'a maze of 144,000 cells', build: hugeMaze }])(
    'lists the pipe that S hides in $name',
    ({ build }) => expectHiddenPipe(build()),
  );

  test('lists one pipe for each pair of connected sides', () => {
    check(
      fc.property(anySurroundings, (text) => {
        const maze = parseMaze(text);
        const sides = [...connectedSides(maze)];
        given({ maze: text, 'connected sides': sides.map(showDirection).join(', ') });
        const expected = sides.flatMap((a, n) => sides.slice(0, n).map((b) => pipeJoining(a, b)));
        expect(startCandidates(maze)).toHaveSameMembers(expected, showPipe);
      }),
      100,
    );
  });

  test.each([
    { name: 'rotated', change: rotated },
    { name: 'mirrored', change: mirrored },
  ])('gives $name pipes for a $name maze', ({ change }) => {
    check(
      fc.property(anySurroundings, (text) => {
        given({ maze: text, 'changed maze': change(text) });
        const expected = startCandidates(parseMaze(text)).map(change) as Pipe[];
        expect(startCandidates(parseMaze(change(text)))).toHaveSameMembers(expected, showPipe);
      }),
    );
  });

  test('changes neither its maze nor an earlier result', () => {
    expect(startCandidates).toBePureOn(...similarMazes().map((maze) => [maze]));
  });
});
