import type { World } from '@cucumber/cucumber';

/**
 * What the steps of one scenario hand on to each other. Cucumber makes a new one for each.
 * Each track adds its own fields, in its steps/state.ts.
 */
export interface KataWorld extends World {}
