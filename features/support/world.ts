import type { World } from '@cucumber/cucumber';

/**
 * The steps of one concept share a small typed record, and each scenario starts with an empty one:
 * `Given('…', function (this: WorldOf<Walker>) { this.heading = … })`.
 */
export type WorldOf<State> = World & State;

/** What an earlier step left in the World, for a step that can do without it. */
export function earlier<State extends object, Key extends keyof State>(world: State, key: Key) {
  return Object.hasOwn(world, key) ? world[key] : undefined;
}
