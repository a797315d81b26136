// The customer's step. `hand-in` adds it to yours, in a scratch copy.

import { Then } from '@cucumber/cucumber';
import { expect } from 'expect';
import type { KataWorld } from '../../../../features/support/world';
import { countTurtles } from '../../../../src/jigsaw/turtles';

Then('countTurtles gives the customer {int}', function (this: KataWorld, expected: number) {
  expect(countTurtles(this.image)).toBe(expected);
});
