import type { World } from '@cucumber/cucumber';
import { Mismatch } from './mismatch';

/**
 * What the steps of one scenario hand on to each other. Cucumber makes a new one for each.
 * Each track adds its own fields, in its steps/state.ts.
 */
export interface KataWorld extends World {}

/**
 * The steps of one concept share a small typed record, and each scenario starts with an empty one:
 * `Given('…', function (this: WorldOf<Walker>) { this.heading = … })`.
 */
export type WorldOf<State> = World & State;

/**
 * What an earlier step left in the World. If none did, the scenario lacks a step, and this names it:
 * `needs(this, 'heading', 'Given a walker heading …')`.
 */
export function needs<State extends object, Key extends keyof State>(
  world: State,
  key: Key,
  ...steps: string[]
): State[Key] {
  if (Object.hasOwn(world, key)) return world[key];
  const message = `This step needs another before it, such as:\n\n  ${steps.join('\n  ')}`;
  throw new Mismatch(message, { fault: 'missing-step' });
}

/** What an earlier step left in the World, for a step that can do without it. */
export function earlier<State extends object, Key extends keyof State>(world: State, key: Key) {
  return Object.hasOwn(world, key) ? world[key] : undefined;
}
