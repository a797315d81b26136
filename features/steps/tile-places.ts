import { Given, Then } from '@cucumber/cucumber';
import type { Place, Sequence } from '../../src/jigsaw/vocabulary';
import { expectSameMembers } from '../support/expect';
import { placement } from '../support/jigsaw';
import { showOrientation } from '../support/sequences';
import { indexOf, lay, listOf, TileBox, tileOf } from '../support/tile-box';
import { earlier } from '../support/world';

type Gap = TileBox<{ gap: Place }>;

function expectWays(world: Gap, id: number, expected: Sequence[]) {
  const ways = listOf(placement.placements(tileOf(world, id), world.gap, indexOf(world)));
  expectSameMembers(
    ways.map((way) => way.orientation),
    expected,
    showOrientation,
  );
}

Given('the top left place of the jigsaw', function (this: Gap) {
  this.gap = {};
});

Given(
  'a place with tile {int} on its left, under {sequence}',
  function (this: Gap, id: number, sequence: Sequence) {
    this.gap = { ...earlier(this, 'gap'), left: lay(tileOf(this, id), sequence) };
  },
);

Given(
  'a place with tile {int} above it, under {sequence}',
  function (this: Gap, id: number, sequence: Sequence) {
    this.gap = { ...earlier(this, 'gap'), above: lay(tileOf(this, id), sequence) };
  },
);

Given(
  'the place also has tile {int} above it, under {sequence}',
  function (this: Gap, id: number, sequence: Sequence) {
    this.gap = { ...this.gap, above: lay(tileOf(this, id), sequence) };
  },
);

Then(
  'tile {int} fits there only under {sequence}',
  function (this: Gap, id: number, sequence: Sequence) {
    expectWays(this, id, [sequence]);
  },
);

Then(
  'tile {int} fits there only under {sequence} and under {sequence}',
  function (this: Gap, id: number, one: Sequence, other: Sequence) {
    expectWays(this, id, [one, other]);
  },
);

Then('tile {int} does not fit there', function (this: Gap, id: number) {
  expectWays(this, id, []);
});
