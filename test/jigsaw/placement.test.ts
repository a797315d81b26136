import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { isOuterEdge } from '../../src/jigsaw/corners';
import { edgesOf, orientationsOf } from '../../src/jigsaw/edges';
import { indexEdges } from '../../src/jigsaw/matching';
import { placements } from '../../src/jigsaw/placement';
import { applySequence } from '../../src/jigsaw/transforms';
import { OrientedTile } from '../../src/jigsaw/vocabulary';
import { Piece } from '../../workshop/tracks/jigsaw/generator/generate';
import { showSequence } from '../support/images';
import { anyBox } from '../support/jigsaw/any-box';
import { counting, tileOf } from '../support/jigsaw/tiles';
import {
  anyJigsaw,
  Jigsaw,
  LARGE_JIGSAWS,
  placesIn,
  similarJigsaws,
  withBlankEdge,
} from '../support/jigsaws';
import '../support/matchers';
import { check, given } from '../support/property';

function upright(piece: Piece | undefined): OrientedTile | undefined {
  const tile = piece && tileOf(piece);
  return tile && { tile, orientation: ['NoOp'], edges: edgesOf(tile.pixels) };
}

describe('in a jigsaw', () => {
  function expectOwnPlaces(jigsaw: Jigsaw) {
    const { layout, tiles } = jigsaw;
    const index = indexEdges(tiles);
    for (const { tile, x, y } of placesIn(jigsaw).filter(({ x, y }) => x + y > 0)) {
      const place = { above: upright(layout[y - 1]?.[x]), left: upright(layout[y][x - 1]) };
      given({ above: place.above?.tile ?? 'no tile', left: place.left?.tile ?? 'no tile', tile });
      const ways = placements(tile, place, index);
      expect(ways.length).toBeLike(1, (count) => `${count} of the 8 ways for tile ${tile.id}`);
      expect(applySequence(tile.pixels, ways[0].orientation)).toLookLike(layout[y][x].rows);
    }
  }

  test('every corner fits the top left in two ways, and no other tile fits it at all', () => {
    check(
      fc.property(anyJigsaw(), (jigsaw) => {
        const index = indexEdges(jigsaw.tiles);
        for (const { tile, neighbours } of placesIn(jigsaw)) {
          const describe = (count: number) => `${count} of the 8 ways for tile ${tile.id}`;
          expect(placements(tile, {}, index).length).toBeLike(
            neighbours.length === 2 ? 2 : 0,
            describe,
          );
        }
      }),
      6,
    );
  });

  test('each later tile fits its own place in one way: as it lies in the finished jigsaw', () => {
    check(
      fc.property(anyJigsaw(), fc.nat(), (jigsaw, nth) =>
        expectOwnPlaces(withBlankEdge(jigsaw, nth)),
      ),
      6,
    );
  });

  test.each(LARGE_JIGSAWS)('that holds for $name', ({ build }) => expectOwnPlaces(build()));
});

describe('among any tiles', () => {
  const effectOf = ({ orientation }: OrientedTile) =>
    applySequence(counting(2, 2), orientation).rows().join();
  const showLaid = (way?: OrientedTile) =>
    way ? `tile ${way.tile.id} under ${showSequence(way.orientation)}` : 'no tile';

  test.each([
    { place: 'at the top left', hasAbove: false, hasLeft: false },
    { place: 'in the top row', hasAbove: false, hasLeft: true },
    { place: 'in the first column', hasAbove: true, hasLeft: false },
    { place: 'between two tiles', hasAbove: true, hasLeft: true },
  ])('every way that fits $place is given, and no other', ({ hasAbove, hasLeft }) => {
    check(
      fc.property(anyBox, (tiles) => {
        fc.pre(tiles.length > 1);
        const [index, [tile]] = [indexEdges(tiles), tiles];
        const ways = orientationsOf(tile);
        const showWay = (way: OrientedTile) => {
          const named = ways.find((other) => effectOf(other) === effectOf(way)) ?? way;
          return `${showSequence(named.orientation)} (top ${way.edges.top}, left ${way.edges.left})`;
        };
        // The last tile lies next to the place, in each of its ways in turn.
        for (const other of orientationsOf(tiles[tiles.length - 1])) {
          const [above, left] = [hasAbove ? other : undefined, hasLeft ? other : undefined];
          given({ tiles, tried: `tile ${tile.id}`, above: showLaid(above), left: showLaid(left) });
          const suits = (edge: number, touched?: number) =>
            touched === undefined ? isOuterEdge(edge, index) : edge === touched;
          const fitting = ways.filter(
            ({ edges }) =>
              suits(edges.top, above?.edges.bottom) && suits(edges.left, left?.edges.right),
          );
          expect(placements(tile, { above, left }, index)).toHaveSameMembers(fitting, showWay);
        }
      }),
      12,
    );
  });

  test('no argument and no earlier result is changed', () => {
    const calls = similarJigsaws().flatMap(({ layout }) => {
      const tiles = layout.flat().map(tileOf);
      const index = indexEdges(tiles);
      return [
        [tiles[0], {}, index],
        [tiles[1], { left: upright(layout[0][0]) }, index],
        [tiles[1], {}, index],
      ];
    });
    expect(placements).toBePureOn(...calls);
  });
});
