import { DataTable, Then, When } from '@cucumber/cucumber';
import { expectSame, expectSameMembers } from '../support/expect';
import { monsters } from '../support/jigsaw';
import { showPosition } from '../support/places';
import type { Easel } from './images';

When('the monsters in the image are marked', function (this: Easel) {
  this.image = monsters.markMonsters(this.image);
});

Then('the image has( a) monster(s) at:', function (this: Easel, table: DataTable) {
  const expected = table.hashes().map(({ x, y }) => ({ x: Number(x), y: Number(y) }));
  expectSameMembers(monsters.findMonsters(this.image), expected, showPosition);
});

Then('the image has no monster as it lies', function (this: Easel) {
  expectSameMembers(monsters.findMonsters(this.image), [], showPosition);
});

Then('the image has a roughness of {int}', function (this: Easel, expected: number) {
  expectSame(monsters.roughness(this.image), expected);
});
