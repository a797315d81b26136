import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { edgesOf } from '../../src/jigsaw/edges';
import { indexEdges } from '../../src/jigsaw/matching';
import { placements } from '../../src/jigsaw/placement';
import { applySequence } from '../../src/jigsaw/transforms';
import { OrientedTile } from '../../src/jigsaw/vocabulary';
import { Piece } from '../../workshop/puzzles/jigsaw/generate';
import { drawn } from '../support/images';
import { anyJigsaw, placesIn, tileOf } from '../support/jigsaws';
import { check } from '../support/property';

function laid(piece: Piece | undefined): OrientedTile | undefined {
  const tile = piece && tileOf(piece);
  return tile && { tile, orientation: ['NoOp'], edges: edgesOf(tile.pixels) };
}

test('Every corner fits the top left in two ways, and no other tile fits it at all', () => {
  check(
    fc.property(anyJigsaw(), (jigsaw) => {
      const index = indexEdges(jigsaw.tiles);
      for (const { tile, neighbours } of placesIn(jigsaw)) {
        expect(placements(tile, {}, index)).toHaveLength(neighbours.length === 2 ? 2 : 0);
      }
    }),
    20,
  );
});

test('In any later place, its own tile fits in one way: as it lies in the finished jigsaw', () => {
  check(
    fc.property(anyJigsaw(), (jigsaw) => {
      const { layout, tiles } = jigsaw;
      const index = indexEdges(tiles);
      for (const { tile, x, y } of placesIn(jigsaw).filter(({ x, y }) => x + y > 0)) {
        const place = { above: laid(layout[y - 1]?.[x]), left: laid(layout[y][x - 1]) };
        const ways = placements(tile, place, index).map(({ orientation }) =>
          drawn(applySequence(tile.pixels, orientation)),
        );
        expect(ways).toEqual([layout[y][x].rows.join('\n')]);
      }
    }),
    20,
  );
});
