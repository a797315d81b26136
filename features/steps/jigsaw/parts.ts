import { Then, When } from '@cucumber/cucumber';
import { expectRefusal } from '../../support/expect';
import {
  answersOf,
  AnswersWorld,
  expectProduct,
  expectRoughness,
  solveJigsaw,
} from '../../support/jigsaw/answers-world';

When('the jigsaw is given to the solver', solveJigsaw);

Then('part 1, the product of the corner ids, is {biginteger}', expectProduct);

Then('part 2, the roughness, is {int}', expectRoughness);

Then('the jigsaw is refused', function (this: AnswersWorld) {
  expectRefusal(() => answersOf(this));
});
