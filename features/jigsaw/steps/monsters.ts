import { DataTable, Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import type { Point } from '../../../src/grid/point';
import { findMonsters, markMonsters, roughness } from '../../../src/jigsaw/monsters';
import type { KataWorld } from '../../support/world';
import { showSorted } from './words';

When('the image is searched for monsters', function (this: KataWorld) {
  this.sightings = findMonsters(this.image);
});

When('the monsters in the image are marked', function (this: KataWorld) {
  this.image = markMonsters(this.image);
});

Then('the monster(s) found is/are at:', function (this: KataWorld, table: DataTable) {
  const expected = table.hashes().map(({ x, y }) => ({ x: Number(x), y: Number(y) }));
  expect(showPoints(this.sightings)).toBe(showPoints(expected));
});

Then('no monster is found', function (this: KataWorld) {
  expect(showPoints(this.sightings)).toBe('none');
});

Then('the image has a roughness of {int}', function (this: KataWorld, expected: number) {
  expect(roughness(this.image)).toBe(expected);
});

function showPoints(points: readonly Point[]): string {
  return showSorted(points.map(({ x, y }) => `(${x}, ${y})`));
}
