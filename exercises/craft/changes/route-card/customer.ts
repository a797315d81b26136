// The customer's step. `hand-in` adds it to yours, in a scratch copy.

import { Then } from '@cucumber/cucumber';
import { expect } from 'expect';
import type { KataWorld } from '../../../../features/support/world';
import { routeCard } from '../../../../src/pipes/route-card';

Then('routeCard gives the customer {string}', function (this: KataWorld, expected: string) {
  expect(routeCard(this.loop)).toBe(expected);
});
