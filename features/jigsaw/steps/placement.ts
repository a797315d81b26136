import { DataTable, Given, Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import { indexEdges } from '../../../src/jigsaw/matching';
import { placements } from '../../../src/jigsaw/placement';
import type { Place, Sequence } from '../../../src/jigsaw/vocabulary';
import type { KataWorld } from '../../support/world';
import { lay, tileOf } from './box';
import { expectWays, showWays } from './expectations';

Given('the top left place of the jigsaw', function (this: KataWorld) {
  this.gap = {};
});

Given(
  'the place has tile {int} on its left, under {sequence}',
  function (this: KataWorld, id: number, sequence: Sequence) {
    this.gap = { ...placeSoFar(this), left: lay(tileOf(this.tiles, id), sequence) };
  },
);

Given(
  'the place has tile {int} above it, under {sequence}',
  function (this: KataWorld, id: number, sequence: Sequence) {
    this.gap = { ...placeSoFar(this), above: lay(tileOf(this.tiles, id), sequence) };
  },
);

When('tile {int} is tried there', function (this: KataWorld, id: number) {
  this.fits = placements(tileOf(this.tiles, id), this.gap, indexEdges(this.tiles));
});

Then('it fits only like this:', function (this: KataWorld, table: DataTable) {
  expectWays(this.fits, table);
});

Then('it does not fit', function (this: KataWorld) {
  expect(showWays(this.fits)).toBe('none');
});

function placeSoFar(world: KataWorld): Place {
  return 'gap' in world ? world.gap : {};
}
