import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { placeOfRefusal } from '../../features/pipes/steps/expectations';
import { showPosition } from '../../features/pipes/steps/words';
import { range } from '../../src/grid/grid';
import { InputError } from '../../src/grid/input-error';
import { numberedLines } from '../../src/grid/lines';
import { parseMaze } from '../../src/pipes/maze';
import {
  anyMaze,
  anySurroundings,
  AWKWARD_MAZES,
  cellsWhere,
  check,
  combMaze,
  expect,
  given,
  mazeRows,
  ringMaze,
  withCell,
} from '../../workshop/api';

const PRINTABLE = range(95).map((n) => String.fromCharCode(32 + n));

// X is left out, since a change request gives it a meaning.
const UNKNOWN_SYMBOLS = [...PRINTABLE, ...'\t\0\u00a0é│─'].filter(
  (one) => !'-|LJ7F.SX'.includes(one),
);

/** Makes a text of some rows, with blank lines among them, and any kind of line end. */
const anyLayout = fc
  .record({
    blankBefore: fc.array(fc.nat(12), { maxLength: 3 }),
    blank: fc.constantFrom('', '  '),
    lineEnd: fc.constantFrom('\n', '\r\n', ' \n'),
    endsAfter: fc.nat(3),
  })
  .map(({ blankBefore, blank, lineEnd, endsAfter }) => (rows: readonly string[]) => {
    const blanksBefore = (y: number) => blankBefore.filter((at) => at === y).map(() => blank);
    const lines = rows.flatMap((row, y) => [...blanksBefore(y), row]);
    const numbered = lines.map((line, n) => `${String(n + 1).padStart(3)}  ${line}`.trimEnd());
    given({
      'text, with line numbers': numbered.join('\n'),
      'its lines end in': JSON.stringify(lineEnd),
      'line ends after the last row': endsAfter,
    });
    return lines.join(lineEnd) + lineEnd.repeat(endsAfter);
  });

const anyText = fc.oneof(
  anySurroundings,
  anyMaze.map((maze) => maze.text),
);

const lineOfRow = (text: string, y: number) => numberedLines(text)[y].number;

/** The maze's rows, with `symbol` written over some cell other than its S. */
function withSymbol(text: string, nth: number, symbol: string) {
  const cells = cellsWhere(mazeRows(text), /[^S]/);
  const point = cells[nth % cells.length];
  return { rows: mazeRows(withCell(text, point, symbol)), ...point };
}

describe('A maze', () => {
  function expectRead(text: string, rows: readonly string[]) {
    const { cells, start, lines } = parseMaze(text);
    expect(cells).toLookLike(rows);
    expect(start).toBeLike(cellsWhere(rows, /S/)[0], showPosition);
    expect({ lines }).toBeLike({ lines: numberedLines(text) });
  }

  test('keeps its cells, its start and its numbered lines, however the text is laid out', () => {
    check(
      fc.property(anyText.map(mazeRows), anyLayout, (rows, layOut) =>
        expectRead(layOut(rows), rows),
      ),
    );
  });

  test.each(['S', '.S-', '|\nS\n.'])('may be as small as %j', (text) => {
    expectRead(text, mazeRows(text));
  });

  test('stays as it is when another is read', () => {
    expect(parseMaze).toBePureOn(
      ['S7\nLJ'],
      ['F7\nLS'],
      ['S7\n||\nLJ'],
      ['\nFS7\nL-J'],
      ['S-\nLJ'],
    );
  });

  test.each(['S7\nL?', 'S7\nLS', 'S7\nL', 'F7\nLJ'])('is read after %j was refused', (faulty) => {
    expect(() => parseMaze(faulty)).toThrowInputError();
    expect(() => parseMaze(faulty)).toThrowInputError();
    expectRead('S7\nLJ', ['S7', 'LJ']);
    expect(() => parseMaze(faulty)).toThrowInputError();
  });

  test.each(AWKWARD_MAZES)('is read whole: $name', ({ build }) => {
    const { text } = build();
    expectRead(text, mazeRows(text));
  });

  test.each([
    { size: '144,000 cells', build: () => combMaze(400, 360) },
    { size: 'a row of 130,000 cells', build: () => ringMaze(130_000, 2) },
  ])('may have $size', ({ build }) => {
    const maze = build();
    const { cells, start } = parseMaze(maze.text);
    expect(start).toBeLike(maze.start, showPosition);
    expect([cells.width, cells.height]).toBeLike([start.x + 1, start.y + 1]);
    expect([cells.at(0, start.y), cells.at(start.x, 0)]).toBeLike(['L', '7']);
  });
});

test('A text with no S is refused, whatever else it holds', () => {
  for (const text of ['', '\n\n', '  \n', '.']) expect(() => parseMaze(text)).toThrowInputError();
  check(
    fc.property(anyText, anyLayout, (maze, layOut) => {
      const text = layOut(mazeRows(maze.replace('S', '.')));
      expect(() => parseMaze(text)).toThrowInputError();
    }),
  );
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
        const place = { line: lineOfRow(text, y), column: x + 1 };
        expect(() => parseMaze(text)).toThrowInputError(place);
      }),
    );
  });

  test.each([
    { where: 'first of all', text: '?7\nLS', line: 1, column: 1 },
    { where: 'last of all', text: 'S7\nL?', line: 2, column: 2 },
    { where: 'in the only row', text: 'S?', line: 1, column: 2 },
    { where: 'a row by itself', text: 'S\n#\n.', line: 2, column: 1 },
    { where: 'a small s', text: 'S7\nsJ', line: 2, column: 1 },
    { where: 'a space before a row', text: 'S-7\n -J', line: 2, column: 1 },
    { where: 'a space before the first row', text: ' S7\n.LJ', line: 1, column: 1 },
    { where: 'far to the east', text: `S${'.'.repeat(1100)}?`, line: 1, column: 1102 },
    { where: 'far to the south', text: `S\n${'.\n'.repeat(1100)}?`, line: 1102, column: 1 },
  ])('may be $where', ({ text, line, column }) => {
    expect(() => parseMaze(text)).toThrowInputError({ line, column });
  });
});

describe('A second S', () => {
  test('is the one that is read later, and is refused at its own line and column', () => {
    check(
      fc.property(anyMaze, fc.nat(), anyLayout, (maze, nth, layOut) => {
        const { rows } = withSymbol(maze.text, nth, 'S');
        const [, { x, y }] = cellsWhere(rows, /S/);
        const text = layOut(rows);
        const place = { line: lineOfRow(text, y), column: x + 1 };
        expect(() => parseMaze(text)).toThrowInputError(place);
      }),
    );
  });

  test.each([
    { where: 'next to the first', text: 'SS', line: 1, column: 2 },
    { where: 'under the first', text: '.S\n.S', line: 2, column: 2 },
    { where: 'in a row that is like the first', text: 'S.\n..\nS.', line: 3, column: 1 },
    { where: 'in the first column', text: '.S\nS.', line: 2, column: 1 },
    { where: 'before a third', text: 'S.\n.S\nS.', line: 2, column: 2 },
    { where: 'before a third in its row', text: 'S..\n.SS', line: 2, column: 2 },
    { where: 'between two others in a row', text: 'S.S.S', line: 1, column: 3 },
    { where: 'in the first row, with a third below', text: 'S.S\nS..', line: 1, column: 3 },
    { where: 'in column 11, after one in column 9', text: '........S.S', line: 1, column: 11 },
    { where: 'on line 11, after line 9', text: [...'........S.S'].join('\n'), line: 11, column: 1 },
  ])('is refused $where', ({ text, line, column }) => {
    expect(() => parseMaze(text)).toThrowInputError({ line, column });
  });
});

describe('A row of the wrong length', () => {
  test('is refused at its own line', () => {
    const anyChange = fc.constantFrom(1, -1, 10);
    check(
      fc.property(anyMaze, fc.nat(), anyChange, anyLayout, (maze, nth, change, layOut) => {
        const rows = mazeRows(maze.text);
        const y = 1 + (nth % (rows.length - 1));
        const changed = change > 0 ? rows[y] + '.'.repeat(change) : rows[y].replace(/[^S]/, '');
        const text = layOut(rows.with(y, changed));
        expect(() => parseMaze(text)).toThrowInputError({ line: lineOfRow(text, y) });
      }),
    );
  });

  test.each([
    { when: 'a long row makes up for a short one', text: 'S-\n|\n...', lines: [2, 3] },
    { when: 'only the first row is different', text: 'S-\n...\n...', lines: [2, 3] },
    { when: 'the first row is the longest', text: 'S--\n..\n..', lines: [2, 3] },
    { when: 'it is twice as long as the first', text: 'S-\n....', lines: [2] },
    { when: 'it holds the S', text: '...\nS-\n...', lines: [2] },
    { when: 'it is the last, and one cell long', text: 'S--\n...\n.', lines: [3] },
  ])('is refused when $when', ({ text, lines }) => {
    expect(() => parseMaze(text)).toThrowInputError();
    expect(lines).toContain(placeOfRefusal(() => parseMaze(text))?.line);
  });
});
