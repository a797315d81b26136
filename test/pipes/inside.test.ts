import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { showPosition } from '../../features/support/places';
import { countEnclosed } from '../../src/pipes/green';
import { CleanCell, cleanMaze, enclosedCells, insideColumns } from '../../src/pipes/inside';
import { parseMaze } from '../../src/pipes/maze';
import { AWKWARD_MAZES, ring } from '../support/pipes/awkward-mazes';
import { eachWay, loopIn } from '../support/loops';
import '../support/matchers';
import { anyMaze, BuiltMaze, pointsWhere } from '../support/mazes';
import { check, given } from '../support/property';

const unmarked = (row: string) => row.replace(/[IO]/g, '.');

/** For `toBePureOn`: two mazes of one size, with junk, each with its loop. */
const similarMazes = () =>
  ['S-7|\n|F|.\nL-J.', 'S--7\n|.L|\nL--J'].map((text) => [parseMaze(text), loopIn(text)]);

describe('insideColumns', () => {
  function expectEachRowScanned({ plan }: BuiltMaze) {
    for (const marked of new Set(plan)) {
      const row = unmarked(marked);
      given({ row });
      const inside = pointsWhere([marked], /I/).map(({ x }) => x);
      expect(insideColumns([...row] as CleanCell[])).toHaveSameMembers(inside);
    }
  }

  test('finds the cells of any row that were built to be inside', () => {
    check(fc.property(anyMaze, expectEachRowScanned));
  });

  test.each(AWKWARD_MAZES)('finds them in each row of $name', ({ build }) => {
    expectEachRowScanned(build());
  });

  test('changes neither its row nor an earlier result', () => {
    expect(insideColumns).toBePureOn([[...'|.|..']], [[...'.FJ.|']], [[...'L-7.|']]);
  });
});

describe('cleanMaze', () => {
  test('shows the loop as it was built, whichever way round it is walked', () => {
    check(
      fc.property(anyMaze, ({ text, plan }) => {
        for (const { loop } of eachWay(text)) {
          expect(cleanMaze(parseMaze(text), loop)).toLookLike(plan.map(unmarked));
        }
      }),
    );
  });

  test.each(AWKWARD_MAZES)('cleans $name', ({ build }) => {
    const { text, plan } = build();
    expect(cleanMaze(parseMaze(text), loopIn(text))).toLookLike(plan.map(unmarked));
  });

  test('changes neither its arguments nor an earlier result', () => {
    expect(cleanMaze).toBePureOn(...similarMazes());
  });
});

describe('enclosedCells', () => {
  test("lists the cells that were built to be inside, as many as Green's theorem counts", () => {
    check(
      fc.property(anyMaze, ({ text, plan }) => {
        for (const { loop } of eachWay(text)) {
          const cells = enclosedCells(parseMaze(text), loop);
          expect(cells).toHaveSameMembers(pointsWhere(plan, /I/), showPosition);
          expect(countEnclosed(loop)).toBeLike(cells.length);
        }
      }),
    );
  });

  test.each(AWKWARD_MAZES)('lists them in $name', ({ build }) => {
    const { text, plan } = build();
    const cells = enclosedCells(parseMaze(text), loopIn(text));
    expect(cells).toHaveSameMembers(pointsWhere(plan, /I/), showPosition);
  });

  test('lists 142,484 cells in a ring 400 wide and 360 high', () => {
    const { text } = ring(400, 360);
    expect(enclosedCells(parseMaze(text), loopIn(text)).length).toBeLike(398 * 358);
  });

  test('changes neither its arguments nor an earlier result', () => {
    expect(enclosedCells).toBePureOn(...similarMazes());
  });
});
