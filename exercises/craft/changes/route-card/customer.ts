// The customer's step. `hand-in` adds it to yours, in a scratch copy.

import { Then } from '@cucumber/cucumber';
import { expectSame } from '../../../../features/support/expect';
import { lazy } from '../../../../features/support/lazy';
import { loopOf, MazeWorld } from '../../../../features/support/maze-world';
import type { Loop } from '../../../../src/pipes/loop';

const card = lazy<{ routeCard(loop: Loop): string }>('pipes/route-card');

Then('routeCard gives the customer {string}', function (this: MazeWorld, expected: string) {
  expectSame(card.routeCard(loopOf(this)), expected);
});
