import { Then } from '@cucumber/cucumber';
import { expectSame, expectSameMembers } from '../support/expect';
import { corners } from '../support/jigsaw';
import { blankTiles, CornerWorld, findCorners, roleOf } from '../support/jigsaw/corner-world';
import { idsOf, indexOf, TileBox, tileOf } from '../support/tile-box';
import { earlier } from '../support/world';

function isOuterEdge(box: TileBox, hash: number) {
  const index = indexOf(box);
  return corners.isOuterEdge(hash, index);
}

function outerEdges(box: TileBox, id: number) {
  const index = indexOf(box);
  return corners.outerEdges(tileOf(box, id), index);
}

// Released scenarios have no When, so without one the corners are picked out here.
Then('the corner tiles are {ids}', function (this: CornerWorld, ids: number[]) {
  expectSameMembers(idsOf(earlier(this, 'cornerTiles') ?? findCorners(this)), ids);
});

Then('the hash {int} is an outer edge', function (this: TileBox, hash: number) {
  expectSame(isOuterEdge(this, hash), true);
});

Then('the hash {int} is not an outer edge', function (this: TileBox, hash: number) {
  expectSame(isOuterEdge(this, hash), false);
});

Then(
  'the outer edges of tile {int} are {hashes}',
  function (this: TileBox, id: number, hashes: number[]) {
    expectSameMembers(outerEdges(this, id), hashes);
  },
);

Then('tile {int} has no outer edges', function (this: TileBox, id: number) {
  expectSameMembers(outerEdges(this, id), []);
});

// These wordings are kept for released scenarios.

Then('tile {int} has the role {string}', function (this: TileBox, id: number, role: string) {
  expectSame<string | undefined>(roleOf(this, id), role);
});

Then('tile {int} has no role', function (this: TileBox, id: number) {
  expectSame(roleOf(this, id), undefined);
});

Then(
  'corner tiles with the ids {ids} have the product {biginteger}',
  function (ids: number[], product: bigint) {
    expectSame(corners.cornerProduct(blankTiles(ids)), product);
  },
);
