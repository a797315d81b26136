import { Then, When } from '@cucumber/cucumber';
import type { JigsawAnswers } from '../../src/jigsaw/vocabulary';
import { expectSame } from '../support/expect';
import { solve } from '../support/jigsaw';
import { TileBox, writeTiles } from '../support/tile-box';
import { earlier } from '../support/world';
import type { JigsawText } from './tile-text';

type Solving = TileBox<{ jigsawAnswers: JigsawAnswers }> & JigsawText;

When('the jigsaw is solved', function (this: Solving) {
  this.jigsawAnswers = solve.solveJigsaw(earlier(this, 'jigsawText') ?? writeTiles(this.tiles));
});

Then("the jigsaw's corner product is {biginteger}", function (this: Solving, expected: bigint) {
  expectSame(this.jigsawAnswers.cornerProduct, expected);
});

Then("the jigsaw's roughness is {int}", function (this: Solving, expected: number) {
  expectSame(this.jigsawAnswers.roughness, expected);
});
