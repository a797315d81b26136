import { Then } from '@cucumber/cucumber';
import { expectSame, expectSameMembers } from '../support/expect';
import { matching } from '../support/jigsaw';
import { fitSideBySide, fitStacked } from '../support/jigsaw/pairs';
import { idsOf, indexOf, TileBox, tileOf } from '../support/tile-box';

function neighboursOf(box: TileBox, id: number): number[] {
  const index = indexOf(box);
  return idsOf(matching.neighboursOf(tileOf(box, id), index));
}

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
  expectSameMembers(neighboursOf(this, id), ids);
});

Then('tile {int} has no neighbours', function (this: TileBox, id: number) {
  expectSameMembers(neighboursOf(this, id), []);
});

// These wordings are kept for released scenarios.

const expectFit = (fit: typeof fitStacked, expected: boolean) =>
  function (this: TileBox, one: number, other: number) {
    expectSame(fit(this, one, other), expected);
  };

Then('tile {int} fits on the left of tile {int}', expectFit(fitSideBySide, true));
Then('tile {int} does not fit on the left of tile {int}', expectFit(fitSideBySide, false));
Then('tile {int} fits above tile {int}', expectFit(fitStacked, true));
Then('tile {int} does not fit above tile {int}', expectFit(fitStacked, false));
