import { Given, Then, When } from '@cucumber/cucumber';
import { expectSame } from '../../support/expect';
import { corners } from '../../support/jigsaw';
import { blankTiles, CornerWorld, findCorners, roleOf } from '../../support/jigsaw/corner-world';
import { needs } from '../../support/world';

const roleFound = (world: CornerWorld) => needs(world, 'role', 'When the role of tile … is found');

Given('corner tiles with the ids {ids}', function (this: CornerWorld, ids: number[]) {
  this.cornerTiles = blankTiles(ids);
});

When('the role of tile {int} is found', function (this: CornerWorld, id: number) {
  this.role = roleOf(this, id);
});

When('the corners are picked out', function (this: CornerWorld) {
  this.cornerTiles = findCorners(this);
});

When('their ids are multiplied', function (this: CornerWorld) {
  this.product = corners.cornerProduct(
    needs(this, 'cornerTiles', 'Given corner tiles with the ids …'),
  );
});

Then('its role is {string}', function (this: CornerWorld, role: string) {
  expectSame<string | undefined>(roleFound(this), role);
});

Then('it has no role', function (this: CornerWorld) {
  expectSame(roleFound(this), undefined);
});

Then('the product is {biginteger}', function (this: CornerWorld, product: bigint) {
  expectSame(needs(this, 'product', 'When their ids are multiplied'), product);
});
