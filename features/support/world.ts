import type { World } from '@cucumber/cucumber';

/**
 * The steps of one concept share a small typed record, and each scenario starts with an empty one:
 * `Given('…', function (this: WorldOf<Walker>) { this.heading = … })`.
 */
export type WorldOf<State> = World & State;
