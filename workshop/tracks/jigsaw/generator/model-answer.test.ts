// What the model answer promises beyond the course's specs, which accept any wording and any speed.

import { expect, test } from '@jest/globals';
import { solveJigsaw } from '../../../../src/jigsaw/solve';
import { times } from '../../rows';
import { buildJigsaw, generateJigsaw, Piece, writePieces } from './generate';

const { layout, pieces } = buildJigsaw({ seed: 1, size: 4 });
const BLANK = times(10, () => '.'.repeat(10));

const copies = (count: number, rows: Piece['rows']) => times(count, (n) => ({ id: n + 1, rows }));

function refusalOf(tiles: readonly Piece[]): string {
  try {
    return `no refusal, but roughness ${solveJigsaw(writePieces(tiles)).roughness}`;
  } catch (error) {
    expect(error).toHaveProperty('name', 'InputError');
    return (error as Error).message;
  }
}

test.each(layout.flatMap((row, y) => row.map(({ id }, x) => ({ id, x, y }))))(
  'when the tile at ($x, $y) is missing, a tile next to the gap is named',
  ({ id, x, y }) => {
    const message = refusalOf(pieces.filter((piece) => piece.id !== id));
    const around = [layout[y - 1]?.[x], layout[y + 1]?.[x], layout[y][x - 1], layout[y][x + 1]];
    const named = /missing or damaged next to tile (\d+)/.exec(message)?.[1];
    expect(around.filter(Boolean).map((piece) => `${piece.id}`)).toContain(named);
  },
);

test.each([
  ['a stray tile', [...pieces, { id: 7, rows: BLANK }], /Tile 7 is a stray/],
  ['a copy of a tile', [...pieces, { ...layout[1][1], id: 7 }], /no rectangle.* 7 share an edge/],
  ['a single row', layout[0], /single row/],
  ['a single tile', [pieces[0]], /single row/],
  ['144 identical tiles', copies(144, pieces[0].rows), /different answers/],
  ['10,000 identical tiles', copies(10_000, pieces[0].rows), /budget of 2000000 tries/],
  [
    'four blank tiles',
    copies(
      4,
      times(32, () => '.'.repeat(32)),
    ),
    /too many arrangements/,
  ],
  ['10,001 tiles', copies(10_001, BLANK), /10001 tiles; the most is 10000/],
])('%s: the refusal names the cause', (_, tiles, cause) => {
  expect(refusalOf(tiles)).toMatch(cause);
});

test('10,000 tiles are solved, even by search', () => {
  const { text, part1, part2 } = generateJigsaw({ seed: 1, size: 100, kinds: ['ambiguous-edges'] });
  const { cornerProduct, roughness } = solveJigsaw(text);
  expect([`${cornerProduct}`, `${roughness}`]).toEqual([part1, part2]);
});
