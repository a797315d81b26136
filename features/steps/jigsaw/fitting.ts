import { Then, When } from '@cucumber/cucumber';
import { expectSame } from '../../support/expect';
import { fitSideBySide, fitStacked } from '../../support/jigsaw/pairs';
import { indexOf, TileBox } from '../../support/tile-box';
import { needs } from '../../support/world';

type PairWorld = TileBox<{ pairFits: boolean }>;
const pairFits = (world: PairWorld) =>
  needs(world, 'pairFits', 'When tile … is laid on the left of tile …');

When(
  'tile {int} is laid on the left of tile {int}',
  function (this: PairWorld, left: number, right: number) {
    this.pairFits = fitSideBySide(this, left, right);
  },
);

When(
  'tile {int} is laid above tile {int}',
  function (this: PairWorld, upper: number, lower: number) {
    this.pairFits = fitStacked(this, upper, lower);
  },
);

When('the edges are indexed', function (this: TileBox) {
  this.index = indexOf(this);
});

Then('the two tiles fit', function (this: PairWorld) {
  expectSame(pairFits(this), true);
});

Then('the two tiles do not fit', function (this: PairWorld) {
  expectSame(pairFits(this), false);
});
