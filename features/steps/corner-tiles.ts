import { Then } from '@cucumber/cucumber';
import { expectSame, expectSameMembers } from '../support/expect';
import { grid } from '../support/grid';
import { corners } from '../support/jigsaw';
import { idsOf, indexOf, TileBox, tileOf } from '../support/tile-box';

const roleOf = (box: TileBox, id: number) => corners.roleOf(tileOf(box, id), indexOf(box));

Then('tile {int} has the role {string}', function (this: TileBox, id: number, role: string) {
  expectSame<string | undefined>(roleOf(this, id), role);
});

Then('tile {int} has no role', function (this: TileBox, id: number) {
  expectSame(roleOf(this, id), undefined);
});

Then('the corner tiles are {ids}', function (this: TileBox, ids: number[]) {
  expectSameMembers(idsOf(corners.findCorners(this.tiles, indexOf(this))), ids);
});

Then('the hash {int} is an outer edge', function (this: TileBox, hash: number) {
  expectSame(corners.isOuterEdge(hash, indexOf(this)), true);
});

Then('the hash {int} is not an outer edge', function (this: TileBox, hash: number) {
  expectSame(corners.isOuterEdge(hash, indexOf(this)), false);
});

Then(
  'the outer edges of tile {int} are {hashes}',
  function (this: TileBox, id: number, hashes: number[]) {
    expectSameMembers(corners.outerEdges(tileOf(this, id), indexOf(this)), hashes);
  },
);

Then('tile {int} has no outer edges', function (this: TileBox, id: number) {
  expectSameMembers(corners.outerEdges(tileOf(this, id), indexOf(this)), []);
});

Then(
  'corner tiles with the ids {ids} have the product {biginteger}',
  function (ids: number[], product: bigint) {
    const pixels = grid.Grid.fromRows(['...', '...', '...']);
    expectSame(corners.cornerProduct(ids.map((id) => ({ id, pixels }))), product);
  },
);
