import { DataTable, Then, When } from '@cucumber/cucumber';
import { expectSame, expectSameMembers } from '../support/expect';
import { monsters } from '../support/jigsaw';
import { imageOf } from '../support/jigsaw/image-world';
import { readPoints, SeaWorld } from '../support/jigsaw/sea-world';
import { showPosition } from '../support/places';

When('the monsters in the image are marked', function (this: SeaWorld) {
  this.image = monsters.markMonsters(imageOf(this));
});

// These wordings are kept for released scenarios.

Then('the image has( a) monster(s) at:', function (this: SeaWorld, table: DataTable) {
  expectSameMembers(monsters.findMonsters(imageOf(this)), readPoints(table), showPosition);
});

Then('the image has no monster as it lies', function (this: SeaWorld) {
  expectSameMembers(monsters.findMonsters(imageOf(this)), [], showPosition);
});

Then('the image has a roughness of {int}', function (this: SeaWorld, expected: number) {
  expectSame(monsters.roughness(imageOf(this)), expected);
});
