import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { indexEdges } from '../../src/jigsaw/matching';
import { placements } from '../../src/jigsaw/placement';
import { ORIENTATIONS, OrientedTile, Place, Tile } from '../../src/jigsaw/vocabulary';
import {
  anyBox,
  anyJigsaw,
  check,
  effectOf,
  expect,
  given,
  Jigsaw,
  laid,
  LARGE_JIGSAWS,
  lopsidedTile,
  moved,
  placesIn,
  showEdges,
  showLaid,
  similarJigsaws,
  tileOf,
  withBlankEdge,
} from '../../workshop/api';

const upright = (piece?: Jigsaw['layout'][0][0]) => piece && laid(tileOf(piece), ['NoOp']);

describe('in a jigsaw', () => {
  function expectOwnPlaces(jigsaw: Jigsaw) {
    const { layout, tiles } = jigsaw;
    const index = indexEdges(tiles);
    for (const { tile, x, y } of placesIn(jigsaw).filter(({ x, y }) => x + y > 0)) {
      const place = { above: upright(layout[y - 1]?.[x]), left: upright(layout[y][x - 1]) };
      given({ above: place.above?.tile ?? 'no tile', left: place.left?.tile ?? 'no tile', tile });
      const ways = placements(tile, place, index);
      expect(ways.length).toBeLike(1, (count) => `${count} of the 8 ways for tile ${tile.id}`);
      expect(moved(tile.pixels, ways[0].orientation)).toLookLike(layout[y][x].rows);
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
  const waysOf = (tile: Tile) => ORIENTATIONS.map((orientation) => laid(tile, orientation));

  function expectEveryWay(tiles: Tile[], place: Place) {
    const [{ above, left }, [tile], index] = [place, tiles, indexEdges(tiles)];
    const show = (way?: OrientedTile) => (way ? showLaid(way) : 'no tile');
    given({ tiles, tried: `tile ${tile.id}`, above: show(above), left: show(left) });
    const suits = (edge: number, touched?: number) =>
      touched === undefined ? index.get(edge)?.length === 1 : edge === touched;
    const fitting = waysOf(tile).filter(
      ({ edges }) => suits(edges.top, above?.edges.bottom) && suits(edges.left, left?.edges.right),
    );
    const showWay = ({ tile, orientation, edges }: OrientedTile) => {
      const named = ORIENTATIONS.find((one) => effectOf(one) === effectOf(orientation));
      return `${showLaid({ tile, orientation: named ?? orientation, edges })} (${showEdges(edges)})`;
    };
    expect(placements(tile, place, index)).toHaveSameMembers(fitting, showWay);
  }

  test.each<[string, (way: OrientedTile, other: OrientedTile) => Place]>([
    ['in the top row', (left) => ({ left })],
    ['in the first column', (above) => ({ above })],
    ['between two tiles', (above, left) => ({ above, left })],
  ])('every way that fits %s is given, and no other', (_, placeBy) => {
    check(
      fc.property(anyBox, fc.nat(7), (tiles, nth) => {
        fc.pre(tiles.length > 1);
        // The last tile lies next to the place, in each of its ways in turn.
        const other = waysOf(tiles[1])[nth];
        for (const way of waysOf(tiles[tiles.length - 1]))
          expectEveryWay(tiles, placeBy(way, other));
      }),
      15,
    );
  });

  test('every way that fits at the top left is given, and no other', () => {
    check(fc.property(anyBox, (tiles) => expectEveryWay(tiles, {})));
  });

  test('every way is given of a tile that looks the same in all eight', () => {
    const tiles = [0, 1, 2].map((id) => tileOf({ id, rows: ['...', '.#.', '...'] }));
    expectEveryWay(tiles.slice(0, 1), {});
    expectEveryWay(tiles, { above: laid(tiles[1], ['NoOp']), left: laid(tiles[2], ['NoOp']) });
  });

  test('a tile must meet both of its neighbours in one and the same orientation', () => {
    const tiles = [0, 1, 2].map((id) => ({ ...lopsidedTile(12), id }));
    for (const above of waysOf(tiles[1])) {
      for (const left of waysOf(tiles[2])) expectEveryWay(tiles, { above, left });
    }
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
