// For `npm run mutate`. In any other run this does nothing.

import { createRequire } from 'node:module';

if (process.env.STRYKER_MUTATOR_WORKER)
  createRequire(__filename)('../../workshop/specs/cucumber/for-stryker.ts');
