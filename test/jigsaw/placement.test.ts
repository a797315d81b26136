import { describe, expect, test } from '@jest/globals';
import { Grid } from '../../src/grid/grid';
import { edgesOf } from '../../src/jigsaw/edges';
import { indexEdges } from '../../src/jigsaw/matching';
import { placements } from '../../src/jigsaw/placement';
import { OrientedTile } from '../../src/jigsaw/vocabulary';

/** A tile that lies as it is drawn. */
function upright(id: number, rows: string[]): OrientedTile {
  const pixels = Grid.fromRows(rows);
  return { tile: { id, pixels }, orientation: ['NoOp'], edges: edgesOf(pixels) };
}

describe('placements', () => {
  const { tile, edges } = upright(1, ['##...', '.....', '#...#', '....#', '.#..#']);
  const above = upright(2, ['#####', '#...#', '#...#', '#...#', '##...']);
  const left = upright(3, ['#####', '#....', '#...#', '#....', '####.']);

  test('gives all eight ways at the top left, if every edge is an outer one', () => {
    expect(placements(tile, {}, indexEdges([tile]))).toHaveLength(8);
  });

  test('gives the tile with the edges that it then shows', () => {
    const index = indexEdges([tile, above.tile, left.tile]);
    expect(placements(tile, { above, left }, index)).toMatchObject([{ tile, edges }]);
  });

  test('gives no way if only one of the two neighbours suits', () => {
    const blank = upright(4, ['.....', '.....', '.....', '.....', '.....']);
    const index = indexEdges([tile, above.tile, left.tile, blank.tile]);
    expect(placements(tile, { above, left: blank }, index)).toEqual([]);
    expect(placements(tile, { above: blank, left }, index)).toEqual([]);
  });

  test('gives both ways up at an edge that is a palindrome', () => {
    const one = upright(5, ['.##..', '#....', '#....', '#...#', '...##']);
    const beside = upright(6, ['####.', '#...#', '#...#', '#...#', '####.']);
    const index = indexEdges([one.tile, beside.tile]);
    expect(placements(one.tile, { left: beside }, index)).toHaveLength(2);
  });
});
