import { test } from '@jest/globals';
import fc from 'fast-check';
import { edgesOf } from '../../src/jigsaw/edges';
import { indexEdges } from '../../src/jigsaw/matching';
import { placements } from '../../src/jigsaw/placement';
import { applySequence } from '../../src/jigsaw/transforms';
import { OrientedTile } from '../../src/jigsaw/vocabulary';
import { Piece } from '../../workshop/tracks/jigsaw/generator/generate';
import { expectPicture, expectSame, expectThat } from '../support/expect';
import { showSequence } from '../support/images';
import { anyJigsaw, drawTiles, placesIn, tileOf } from '../support/jigsaws';
import { check, given } from '../support/property';

function laid(piece: Piece | undefined): OrientedTile | undefined {
  const tile = piece && tileOf(piece);
  return tile && { tile, orientation: ['NoOp'], edges: edgesOf(tile.pixels) };
}

const showLaid = (way?: OrientedTile) => (way ? drawTiles([way.tile]) : 'no tile');

test('Every corner fits the top left in two ways, and no other tile fits it at all', () => {
  check(
    fc.property(anyJigsaw(), (jigsaw) => {
      const index = indexEdges(jigsaw.tiles);
      for (const { tile, neighbours } of placesIn(jigsaw)) {
        const what = `the number of ways for tile ${tile.id}, with ${neighbours.length} neighbours, at the top left`;
        expectSame(what, placements(tile, {}, index).length, neighbours.length === 2 ? 2 : 0);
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
        given({
          above: showLaid(place.above),
          left: showLaid(place.left),
          tile: drawTiles([tile]),
        });
        const ways = placements(tile, place, index).map(({ orientation }) => orientation);
        expectThat(
          'placements(tile, place)',
          ways.length === 1,
          'one way',
          ways.map(showSequence).join(' and ') || 'none',
        );
        const yours = applySequence(tile.pixels, ways[0]).rows();
        expectPicture(`the tile under your ${showSequence(ways[0])}`, yours, layout[y][x].rows);
      }
    }),
    20,
  );
});
