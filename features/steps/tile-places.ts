import { Given, Then } from '@cucumber/cucumber';
import type { Sequence } from '../../src/jigsaw/vocabulary';
import { expectOrientations, placeOf, PlaceWorld, tryThere } from '../support/jigsaw/place-world';
import { lay, tileOf } from '../support/tile-box';
import { earlier } from '../support/world';

Given('the top left place of the jigsaw', function (this: PlaceWorld) {
  this.gap = {};
});

Given(
  'a place with tile {int} on its left, under {sequence}',
  function (this: PlaceWorld, id: number, sequence: Sequence) {
    this.gap = { ...earlier(this, 'gap'), left: lay(tileOf(this, id), sequence) };
  },
);

Given(
  'a place with tile {int} above it, under {sequence}',
  function (this: PlaceWorld, id: number, sequence: Sequence) {
    this.gap = { ...earlier(this, 'gap'), above: lay(tileOf(this, id), sequence) };
  },
);

Given(
  'the place also has tile {int} above it, under {sequence}',
  function (this: PlaceWorld, id: number, sequence: Sequence) {
    this.gap = { ...placeOf(this), above: lay(tileOf(this, id), sequence) };
  },
);

// These wordings are kept for released scenarios.

Then(
  'tile {int} fits there only under {sequence}',
  function (this: PlaceWorld, id: number, sequence: Sequence) {
    expectOrientations(tryThere(this, id), [sequence]);
  },
);

Then(
  'tile {int} fits there only under {sequence} and under {sequence}',
  function (this: PlaceWorld, id: number, one: Sequence, other: Sequence) {
    expectOrientations(tryThere(this, id), [one, other]);
  },
);

Then('tile {int} does not fit there', function (this: PlaceWorld, id: number) {
  expectOrientations(tryThere(this, id), []);
});
