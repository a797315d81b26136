import { test } from '@jest/globals';
import fc from 'fast-check';
import { showPlace, showPosition } from '../../features/support/places';
import { parseMaze } from '../../src/pipes/maze';
import { expectPicture, expectSame } from '../support/expect';
import { anyMaze, overwritten, pointsWhere, rowsOf } from '../support/mazes';
import { check, given } from '../support/property';
import { refusalOf } from '../support/refusal-of';
import { numbered } from '../support/words';

const anyLineEnd = fc.constantFrom('\n', '\r\n');

/** A maze with `symbol` written over some cell other than its S, after some blank lines. */
const anyMazeWith = (anySymbol: fc.Arbitrary<string>) =>
  fc.tuple(anyMaze, fc.nat(), anySymbol, fc.nat(3)).map(([maze, nth, symbol, blanks]) => {
    const cells = pointsWhere(rowsOf(maze.text), /[^S]/);
    const { x, y } = cells[nth % cells.length];
    const text = '\n'.repeat(blanks) + overwritten(maze.text, { x, y }, symbol);
    return { text, place: { line: blanks + y + 1, column: x + 1 } };
  });

function placeOfRefusal(text: string) {
  given({ 'text, with line numbers': numbered(text) });
  return refusalOf(() => parseMaze(text)).place;
}

test('Writing the cells out again gives back the rows, whatever ends the lines', () => {
  check(
    fc.property(anyMaze, anyLineEnd, ({ text }, lineEnd) => {
      given({ text: text.trimEnd(), 'its lines end in': JSON.stringify(lineEnd) });
      const { cells } = parseMaze(text.replaceAll('\n', lineEnd));
      expectPicture('parseMaze(text).cells', cells.rows(), rowsOf(text));
    }),
  );
});

test('The start is found wherever it lies', () => {
  check(
    fc.property(anyMaze, ({ text, start }) => {
      expectSame('its start', showPosition(parseMaze(text).start), showPosition(start), String);
    }),
  );
});

test('A strange symbol is refused at its own line and column', () => {
  check(
    fc.property(anyMazeWith(fc.constantFrom(...'?#+01T,^/\\')), ({ text, place }) => {
      expectSame(
        'the place of the error',
        showPlace(placeOfRefusal(text)),
        showPlace(place),
        String,
      );
    }),
  );
});

test('Of two starts, the one that is read later is refused', () => {
  check(
    fc.property(anyMazeWith(fc.constant('S')), ({ text }) => {
      const [, { x, y }] = pointsWhere(rowsOf(text), /S/);
      const second = showPlace({ line: y + 1, column: x + 1 });
      expectSame('the place of the error', showPlace(placeOfRefusal(text)), second, String);
    }),
  );
});

test('A row of the wrong length is refused at its own line, after any blank lines', () => {
  check(
    fc.property(anyMaze, fc.nat(), fc.nat(3), ({ text }, nth, blanks) => {
      const rows = rowsOf(text);
      const y = 1 + (nth % (rows.length - 1));
      const ragged = '\n'.repeat(blanks) + rows.with(y, `${rows[y]}.`).join('\n');
      expectSame('the line of the error', placeOfRefusal(ragged)?.line, blanks + y + 1);
    }),
  );
});
