import { Then } from '@cucumber/cucumber';
import { expectSame, expectSameMembers } from '../support/expect';
import { edges, matching } from '../support/jigsaw';
import { idsOf, indexOf, TileBox, tileOf } from '../support/tile-box';

const edgesOf = (box: TileBox, id: number) => edges.edgesOf(tileOf(box, id).pixels);
const neighbours = (box: TileBox, id: number) =>
  idsOf(matching.neighboursOf(tileOf(box, id), indexOf(box)));

const sideBySide = (expected: boolean) =>
  function (this: TileBox, a: number, b: number) {
    expectSame(matching.fitSideBySide(edgesOf(this, a), edgesOf(this, b)), expected);
  };

const stacked = (expected: boolean) =>
  function (this: TileBox, a: number, b: number) {
    expectSame(matching.fitStacked(edgesOf(this, a), edgesOf(this, b)), expected);
  };

Then('tile {int} fits on the left of tile {int}', sideBySide(true));
Then('tile {int} does not fit on the left of tile {int}', sideBySide(false));
Then('tile {int} fits above tile {int}', stacked(true));
Then('tile {int} does not fit above tile {int}', stacked(false));

Then(
  'tile {int} can show the hash(es) {hashes}',
  function (this: TileBox, id: number, hashes: number[]) {
    expectSameMembers(matching.possibleHashes(tileOf(this, id)), hashes);
  },
);

Then(
  'the edge index lists the tile(s) {ids} under the hash {int}',
  function (this: TileBox, ids: number[], hash: number) {
    expectSameMembers(idsOf(indexOf(this).get(hash) ?? []), ids);
  },
);

Then('tile {int} has the neighbour(s) {ids}', function (this: TileBox, id: number, ids: number[]) {
  expectSameMembers(neighbours(this, id), ids);
});

Then('tile {int} has no neighbours', function (this: TileBox, id: number) {
  expectSameMembers(neighbours(this, id), []);
});
