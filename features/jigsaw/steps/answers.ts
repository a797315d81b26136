import { Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import { solveJigsaw } from '../../../src/jigsaw/solve';
import type { KataWorld } from '../../support/world';
import { expectRefusal } from './expectations';
import { showTiles } from './words';

When('the jigsaw is solved', function (this: KataWorld) {
  this.jigsawAnswers = solveJigsaw(textOf(this));
});

Then(
  'part 1, the product of the corner ids, is {biginteger}',
  function (this: KataWorld, product: bigint) {
    expect(this.jigsawAnswers.cornerProduct).toBe(product);
  },
);

Then('part 2, the roughness, is {int}', function (this: KataWorld, roughness: number) {
  expect(this.jigsawAnswers.roughness).toBe(roughness);
});

Then('the jigsaw is refused', function (this: KataWorld) {
  const text = textOf(this);
  expectRefusal(() => solveJigsaw(text));
});

/** A scenario may give the puzzle as text, or as tiles. */
function textOf(world: KataWorld): string {
  return Object.hasOwn(world, 'tiles') ? showTiles(world.tiles) : world.jigsawText;
}
