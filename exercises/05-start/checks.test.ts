import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { showDirection, showPosition } from '../../features/pipes/steps/words';
import { parseMaze } from '../../src/pipes/maze';
import { connectedSides, pipeAt, startCandidates } from '../../src/pipes/start';
import { Direction, DIRECTIONS, PIPES } from '../../src/pipes/vocabulary';
import {
  anyMaze,
  anySurroundings,
  AWKWARD_MAZES,
  AWKWARD_POINTS,
  BuiltMaze,
  cellsWhere,
  check,
  checkEach,
  combMaze,
  expect,
  given,
  mazeRows,
  visitBeside,
} from '../../workshop/api';

const { East, North, West, South } = Direction;

/** The pipes that are open on each side. */
const OPEN_ON = { [East]: '-LF', [North]: '|LJ', [West]: '-J7', [South]: '|7F' };

/** Mazes of one size, with S in the same place, and from none to four pipes pointing at it. */
const similarMazes = () =>
  [
    '...\n.S7\n.LJ',
    'F7.\nLS.\n...',
    '.|.\n-S-\n.|.',
    '...\n.S.\n...',
    '...\n.S-\n...',
    '...\n-S7\n.LJ',
  ].map((text) => parseMaze(text));

describe('pipeAt', () => {
  function expectEveryPipeToShow({ text }: BuiltMaze) {
    const maze = parseMaze(text);
    const shown = mazeRows(text).map((row, y) =>
      [...row].map((_, x) => {
        const pipe = pipeAt(maze, { x, y });
        return pipe === undefined ? '_' : pipe;
      }),
    );
    expect(shown).toLookLike(text.replace(/[.S]/g, '_'));
  }

  test('changes nothing, and remembers nothing', () => {
    const points = () => [
      { x: 1, y: 0 },
      { x: -1, y: 3 },
    ];
    expect(pipeAt).toBePureOn(
      ...similarMazes().flatMap((maze) => points().map((at) => [maze, at])),
    );
  });

  test('gives each pipe of a maze, and otherwise undefined (drawn as _)', () => {
    check(fc.property(anyMaze, expectEveryPipeToShow));
  });

  test.each(AWKWARD_MAZES)('gives each pipe of $name', ({ build }) => {
    expectEveryPipeToShow(build());
  });

  test.each(['F-7\nL-S', '\nF7\n\n||\nLS\n'])('gives undefined anywhere outside %j', (text) => {
    const maze = parseMaze(text);
    const near = [-3, -2, -1, 0, 1, 2, 3, 4].flatMap((x, _, all) => all.map((y) => ({ x, y })));
    const outside = [...near, ...AWKWARD_POINTS].filter((point) => !maze.cells.contains(point));
    const withPipes = outside.filter((point) => pipeAt(maze, point) !== undefined);
    expect(withPipes).toHaveSameMembers([], showPosition);
  });
});

describe.each([
  { name: 'connectedSides', listFor: connectedSides },
  { name: 'startCandidates', listFor: startCandidates },
])('$name', ({ listFor }) => {
  test('changes neither its maze nor an earlier result', () => {
    expect(listFor).toBePureOn(...similarMazes().map((maze) => [maze]));
  });

  test('makes a new list each time, which its caller may change', () => {
    for (const maze of similarMazes()) {
      const isShared = listFor(maze) === listFor(maze);
      expect(isShared ? 'the same list twice' : 'two lists').toBe('two lists');
    }
  });
});

describe('The sides and the candidates', () => {
  function expectFoundIn(text: string) {
    const rows = mazeRows(text);
    const [start] = cellsWhere(rows, /S/);
    const sides = DIRECTIONS.filter((side) => visitBeside(rows, start, side));
    const pipes = PIPES.filter(
      (pipe) => sides.filter((side) => OPEN_ON[side].includes(pipe)).length === 2,
    );
    const maze = parseMaze(text);
    expect(connectedSides(maze)).toHaveSameMembers(sides, showDirection);
    expect(startCandidates(maze)).toHaveSameMembers(pipes);
  }

  function expectFoundInGiven(text: string) {
    given({ maze: text });
    expectFoundIn(text);
  }

  const symbols = [...'.-|LJ7F'];

  test.each(symbols)('are right for every four neighbours, with %s to the north', (n) => {
    const pairs = symbols.flatMap((one) => symbols.map((other) => [one, other]));
    const mazes = symbols.flatMap((s) => pairs.map(([w, e]) => `.${n}.\n${w}S${e}\n.${s}.`));
    checkEach(mazes, expectFoundInGiven);
  });

  test('go by the neighbours alone, wherever the S is', () => {
    const anyText = fc.oneof(
      anySurroundings,
      anyMaze.map((maze) => maze.text.trimEnd()),
    );
    check(fc.property(anyText, expectFoundInGiven), 150);
  });

  test('are the same with blank lines among the rows', () => {
    const maze = parseMaze('\n.|.\n\n.S.\n\n.|.');
    expect(connectedSides(maze)).toHaveSameMembers([North, South], showDirection);
    expect(startCandidates(maze)).toHaveSameMembers(['|']);
  });

  test.each([
    ...AWKWARD_MAZES,
    { name: 'a maze of 144,000 cells', build: () => combMaze(400, 360) },
  ])('are right in $name', ({ build }) => expectFoundIn(build().text));
});
