import { DataTable, Then, When } from '@cucumber/cucumber';
import { expectSame, expectSameMembers } from '../../support/expect';
import { monsters } from '../../support/jigsaw';
import { imageOf } from '../../support/jigsaw/image-world';
import { readPoints, SeaWorld } from '../../support/jigsaw/sea-world';
import { showPosition } from '../../support/places';
import { needs } from '../../support/world';

const sightingsOf = (world: SeaWorld) =>
  needs(world, 'sightings', 'When the image is searched for monsters');

When('the image is searched for monsters', function (this: SeaWorld) {
  this.sightings = monsters.findMonsters(imageOf(this));
});

When('the roughness is measured', function (this: SeaWorld) {
  this.roughness = monsters.roughness(imageOf(this));
});

Then('the monster(s) found is/are at:', function (this: SeaWorld, table: DataTable) {
  expectSameMembers(sightingsOf(this), readPoints(table), showPosition);
});

Then('no monster is found', function (this: SeaWorld) {
  expectSameMembers(sightingsOf(this), [], showPosition);
});

Then('the roughness is {int}', function (this: SeaWorld, expected: number) {
  expectSame(needs(this, 'roughness', 'When the roughness is measured'), expected);
});
