import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseMaze } from '../../src/pipes/maze';
import { anyMaze, overwritten, pointsWhere, rowsOf } from '../support/mazes';
import { check } from '../support/property';
import { refusalOf } from '../support/refusal-of';

const anyLineEnd = fc.constantFrom('\n', '\r\n');

/** A maze with `symbol` written over some cell other than its S. */
const anyMazeWith = (anySymbol: fc.Arbitrary<string>) =>
  fc.tuple(anyMaze, fc.nat(), anySymbol).map(([maze, nth, symbol]) => {
    const cells = pointsWhere(rowsOf(maze.text), /[^S]/);
    const at = cells[nth % cells.length];
    const text = overwritten(maze.text, at, symbol);
    return { text, at, toString: () => text };
  });

test('Writing the cells out again gives back the rows, whatever ends the lines', () => {
  check(
    fc.property(anyMaze, anyLineEnd, ({ text }, lineEnd) => {
      const { cells } = parseMaze(text.replaceAll('\n', lineEnd));
      expect(cells.rows().map((row) => row.join(''))).toEqual(rowsOf(text));
    }),
  );
});

test('The start is found wherever it lies', () => {
  check(
    fc.property(anyMaze, ({ text, start }) => {
      expect(parseMaze(text).start).toMatchObject({ ...start });
    }),
  );
});

test('A strange symbol is refused at its own line and column', () => {
  check(
    fc.property(anyMazeWith(fc.constantFrom(...'?#+01T,^/\\')), ({ text, at }) => {
      expect(refusalOf(() => parseMaze(text)).place).toEqual({ line: at.y + 1, column: at.x + 1 });
    }),
  );
});

test('Of two starts, the one that is read later is refused', () => {
  check(
    fc.property(anyMazeWith(fc.constant('S')), ({ text }) => {
      const [, { x, y }] = pointsWhere(rowsOf(text), /S/);
      expect(refusalOf(() => parseMaze(text)).place).toEqual({ line: y + 1, column: x + 1 });
    }),
  );
});

test('A row of the wrong length is refused at its own line, after any blank lines', () => {
  check(
    fc.property(anyMaze, fc.nat(), fc.nat(3), ({ text }, nth, blanks) => {
      const rows = rowsOf(text);
      const y = 1 + (nth % (rows.length - 1));
      const ragged = '\n'.repeat(blanks) + rows.with(y, `${rows[y]}.`).join('\n');
      expect(refusalOf(() => parseMaze(ragged)).place?.line).toBe(blanks + y + 1);
    }),
  );
});
