// The customer's step. `hand-in` adds it to yours, in a scratch copy.

import { Then } from '@cucumber/cucumber';
import { expectSame } from '../../../../features/support/expect';
import { lazy } from '../../../../features/support/lazy';
import type { Image } from '../../../../src/jigsaw/vocabulary';

const turtles = lazy<{ countTurtles(image: Image): number }>('jigsaw/turtles');

Then('countTurtles gives the customer {int}', function (this: { image: Image }, expected: number) {
  expectSame(turtles.countTurtles(this.image), expected);
});
