import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { showPosition } from '../../features/pipes/steps/words';
import { CleanCell, cleanMaze, enclosedCells, insideColumns } from '../../src/pipes/inside';
import { parseMaze } from '../../src/pipes/maze';
import {
  anyMaze,
  AWKWARD_MAZES,
  bothWays,
  BuiltMaze,
  cellsWhere,
  check,
  checkEach,
  eachWay,
  expect,
  given,
  ringMaze,
  SIMILAR_MAZES,
  spiralMazes,
} from '../../workshop/api';

const unmarked = (row: string) => row.replace(/[IO]/g, '.');
const cellsOf = (row: string) => [...unmarked(row)] as CleanCell[];

/** For `toBePureOn`: each maze with its loop, either way round. */
const similarMazes = () =>
  SIMILAR_MAZES.flatMap((text) =>
    Object.values(bothWays(text)).map((loop) => [parseMaze(text), loop]),
  );

describe('insideColumns', () => {
  /** `marked` has an I for each cell that is inside. */
  function expectScanned(marked: string) {
    given({ row: unmarked(marked) });
    const inside = cellsWhere([marked], /I/).map(({ x }) => x);
    expect(insideColumns(cellsOf(marked))).toHaveSameMembers(inside);
  }

  test('changes neither its row nor an earlier result', () => {
    expect(insideColumns).toBePureOn(
      ...['|.|..', '.FJ.|', 'L-7.|', '.....', '|F-7.|.FJ.LJ|'].map((row) => [cellsOf(row)]),
    );
  });

  test('finds the inside, whatever runs of pipe follow each other', () => {
    const anyRun = fc.constantFrom('.', '.', '.', '|', 'F7', 'LJ', 'FJ', 'L7');
    check(
      fc.property(
        fc.array(fc.tuple(anyRun, fc.nat(3)), { size: 'medium', maxLength: 24 }),
        (runs) => {
          let [row, walls] = ['.', 0];
          for (const [run, dashes] of runs) {
            if (['|', 'FJ', 'L7'].includes(run)) walls += 1;
            if (run.length === 2) row += run[0] + '-'.repeat(dashes) + run[1];
            else row += run === '.' && walls % 2 === 1 ? 'I' : run;
          }
          expectScanned(walls % 2 === 1 ? `${row}|` : row);
        },
      ),
      150,
    );
  });

  test.each(AWKWARD_MAZES)('finds it in each row of $name', ({ build }) => {
    new Set(build().plan).forEach(expectScanned);
  });

  test('finds it in a row of 130,000 cells', () => {
    const columns = insideColumns(cellsOf(`|${'.'.repeat(129_998)}|`));
    expect(columns.length).toBeLike(129_998);
    expect(columns.includes(129_998)).toBe(true);
  });
});

test.each([
  { name: 'cleanMaze', fn: cleanMaze },
  { name: 'enclosedCells', fn: enclosedCells },
])('$name changes neither its arguments nor an earlier result', ({ fn }) => {
  expect(fn).toBePureOn(...similarMazes());
});

describe('The clean maze and the enclosed cells', () => {
  function expectAsBuilt({ text, plan }: BuiltMaze) {
    for (const { loop } of eachWay(text)) {
      expect(cleanMaze(parseMaze(text), loop)).toLookLike(plan.map(unmarked));
      const inside = cellsWhere(plan, /I/);
      expect(enclosedCells(parseMaze(text), loop)).toHaveSameMembers(inside, showPosition);
    }
  }

  test('are as the maze was built, both ways round', () =>
    check(fc.property(anyMaze, expectAsBuilt)));

  test('are right wherever on a spiral the S is', () => checkEach(spiralMazes(), expectAsBuilt));

  test('are right with blank lines among the rows', () => {
    const [maze, loop] = [parseMaze('\nS-7\n\n|F|\nL-J'), bothWays('S-7\n|F|\nL-J').clockwise];
    expect(cleanMaze(maze, loop)).toLookLike('F-7\n|.|\nL-J');
    expect(enclosedCells(maze, loop)).toHaveSameMembers([{ x: 1, y: 1 }], showPosition);
  });

  test.each(AWKWARD_MAZES)('are right in $name', ({ build }) => {
    const { text, plan } = build();
    const [maze, loop] = [parseMaze(text), bothWays(text).anticlockwise];
    expect(cleanMaze(maze, loop)).toLookLike(plan.map(unmarked));
    expect(enclosedCells(maze, loop)).toHaveSameMembers(cellsWhere(plan, /I/), showPosition);
  });
});

test('enclosedCells lists 142,484 cells in a ring 400 wide and 360 high', () => {
  const { text } = ringMaze(400, 360);
  expect(enclosedCells(parseMaze(text), bothWays(text).clockwise).length).toBeLike(398 * 358);
});
