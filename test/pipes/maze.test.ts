import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { expectRefusal } from '../../features/support/expect';
import { showPosition } from '../../features/support/places';
import { range } from '../../src/grid/grid';
import { InputError } from '../../src/grid/input-error';
import { numberedLines } from '../../src/grid/lines';
import { parseMaze } from '../../src/pipes/maze';
import { hugeMaze, AWKWARD_MAZES } from '../support/pipes/awkward-mazes';
import '../support/matchers';
import { anyMaze, anySurroundings, overwritten, pointsWhere, rowsOf } from '../support/mazes';
import { check, given } from '../support/property';
import { numbered } from '../support/words';

const PRINTABLE = range(95).map((n) => String.fromCharCode(32 + n));

// X is left out, since a change request gives it a meaning.
const UNKNOWN_SYMBOLS = [...PRINTABLE, ...'\té│─'].filter((one) => !'-|LJ7F.SX'.includes(one));

/** Makes a text of some rows, with blank lines among them, and either kind of line end. */
const anyLayout = fc
  .record({
    blankBefore: fc.array(fc.nat(12), { maxLength: 3 }),
    blank: fc.constantFrom('', '  '),
    lineEnd: fc.constantFrom('\n', '\r\n', ' \n'),
  })
  .map(({ blankBefore, blank, lineEnd }) => (rows: readonly string[]) => {
    const blanksBefore = (y: number) => blankBefore.filter((at) => at === y).map(() => blank);
    const text = rows.flatMap((row, y) => [...blanksBefore(y), row]).join(lineEnd);
    given({
      'text, with line numbers': numbered(text),
      'its lines end in': JSON.stringify(lineEnd),
    });
    return text;
  });

const lineOfRow = (text: string, y: number) => numberedLines(text)[y].number;

/** The maze's rows, with `symbol` written over some cell other than its S. */
function withSymbol(text: string, nth: number, symbol: string) {
  const cells = pointsWhere(rowsOf(text), /[^S]/);
  const point = cells[nth % cells.length];
  return { rows: rowsOf(overwritten(text, point, symbol)), ...point };
}

describe('A maze', () => {
  test('keeps its cells, its start and its numbered lines, however the text is laid out', () => {
    const anyText = fc.oneof(
      anySurroundings,
      anyMaze.map((maze) => maze.text),
    );
    check(
      fc.property(anyText.map(rowsOf), anyLayout, (rows, layOut) => {
        const text = layOut(rows);
        const { cells, start, lines } = parseMaze(text);
        expect(cells).toLookLike(rows);
        expect(start).toBeLike(pointsWhere(rows, /S/)[0], showPosition);
        expect({ lines }).toBeLike({ lines: numberedLines(text) });
      }),
    );
  });

  test('stays as it is when another is read', () => {
    expect(parseMaze).toBePureOn(['S7\nLJ'], ['F7\nLS'], ['S7\n||\nLJ'], ['\nFS7\nL-J']);
  });

  test.each(['S7\nL?', 'S7\nLS', 'S7\nL', 'F7\nLJ'])('is read after %j was refused', (faulty) => {
    expect(() => parseMaze(faulty)).toThrowInputError();
    expect(parseMaze('S7\nLJ').cells).toLookLike('S7\nLJ');
    expect(() => parseMaze(faulty)).toThrowInputError();
  });

  test.each(AWKWARD_MAZES)('is read whole: $name', ({ build }) => {
    const { text, start } = build();
    expect(parseMaze(text).cells).toLookLike(text);
    expect(parseMaze(text).start).toBeLike(start, showPosition);
  });

  test('may have 144,000 cells', () => {
    const { text, start } = hugeMaze();
    expect(parseMaze(text).cells.row(start.y).join('')).toBe(rowsOf(text)[start.y]);
    expect(parseMaze(text).start).toBeLike(start, showPosition);
  });
});

describe('An unknown symbol', () => {
  test('is any symbol but a pipe, ground or S', () => {
    const isAccepted = (symbol: string) => {
      try {
        return Boolean(parseMaze(`S-7\n|${symbol}|\nL-J`));
      } catch (error) {
        if (error instanceof InputError) return false;
        throw error;
      }
    };
    expect(UNKNOWN_SYMBOLS.filter(isAccepted)).toHaveSameMembers([]);
  });

  test('is refused at its own line and column', () => {
    const anySymbol = fc.constantFrom(...UNKNOWN_SYMBOLS.filter((symbol) => symbol.trim()));
    check(
      fc.property(anyMaze, fc.nat(), anySymbol, anyLayout, (maze, nth, symbol, layOut) => {
        const { rows, x, y } = withSymbol(maze.text, nth, symbol);
        const text = layOut(rows);
        expect(() => parseMaze(text)).toThrowInputError({
          line: lineOfRow(text, y),
          column: x + 1,
        });
      }),
    );
  });

  test.each([
    { where: 'first of all', text: '?7\nLS', line: 1, column: 1 },
    { where: 'last of all', text: 'S7\nL?', line: 2, column: 2 },
    { where: 'a space before a row', text: 'S-7\n -J', line: 2, column: 1 },
    { where: 'a space before the first row', text: ' S7\n.LJ', line: 1, column: 1 },
  ])('may be $where', ({ text, line, column }) => {
    expect(() => parseMaze(text)).toThrowInputError({ line, column });
  });
});

describe('A second S', () => {
  test('is the one that is read later, and is refused at its own line and column', () => {
    check(
      fc.property(anyMaze, fc.nat(), anyLayout, (maze, nth, layOut) => {
        const { rows } = withSymbol(maze.text, nth, 'S');
        const [, { x, y }] = pointsWhere(rows, /S/);
        const text = layOut(rows);
        expect(() => parseMaze(text)).toThrowInputError({
          line: lineOfRow(text, y),
          column: x + 1,
        });
      }),
    );
  });

  test.each([
    { where: 'next to the first', text: 'SS', line: 1, column: 2 },
    { where: 'in the first column', text: '.S\nS.', line: 2, column: 1 },
    { where: 'before a third', text: 'S.\n.S\nS.', line: 2, column: 2 },
    { where: 'in column 11, after one in column 9', text: '........S.S', line: 1, column: 11 },
    {
      where: 'on line 11, after one on line 9',
      text: [...'........S.S'].join('\n'),
      line: 11,
      column: 1,
    },
  ])('is refused $where', ({ text, line, column }) => {
    expect(() => parseMaze(text)).toThrowInputError({ line, column });
  });
});

describe('A row of the wrong length', () => {
  test('is refused at its own line', () => {
    const anyChange = fc.constantFrom(1, -1, 10);
    check(
      fc.property(anyMaze, fc.nat(), anyChange, anyLayout, (maze, nth, change, layOut) => {
        const rows = rowsOf(maze.text);
        const y = 1 + (nth % (rows.length - 1));
        const changed = change > 0 ? rows[y] + '.'.repeat(change) : rows[y].replace(/[^S]/, '');
        const text = layOut(rows.with(y, changed));
        expect(() => parseMaze(text)).toThrowInputError({ line: lineOfRow(text, y) });
      }),
    );
  });

  test.each([
    { when: 'a long row makes up for a short one', text: 'S-\n|\n...' },
    { when: 'only the first row is different', text: 'S-\n...\n...' },
  ])('is refused when $when', ({ text }) => {
    const { place } = expectRefusal(() => parseMaze(text));
    expect([2, 3]).toContain(place?.line);
  });
});
