// The work that this folder does in a guarded child.

import { jobIn } from '../guard/guard';

export const SCENARIOS = jobIn<typeof import('./cucumber/scenarios')>(
  __dirname,
  'cucumber/scenarios.ts',
);
export const WARM_CUCUMBER = jobIn<typeof import('./cucumber/warm')>(__dirname, 'cucumber/warm.ts');
export const PHRASES = jobIn<typeof import('./cucumber/phrases')>(__dirname, 'cucumber/phrases.ts');
export const STEP_FAULTS = jobIn<typeof import('./cucumber/step-faults')>(
  __dirname,
  'cucumber/step-faults.ts',
);
export const TESTS = jobIn<typeof import('./jest/tests')>(__dirname, 'jest/tests.ts');
export const WARM_JEST = jobIn<typeof import('./jest/warm')>(__dirname, 'jest/warm.ts');
export const TYPE_ERRORS = jobIn<typeof import('./types/type-errors')>(
  __dirname,
  'types/type-errors.ts',
);
export const LINT = jobIn<typeof import('./types/lint')>(__dirname, 'types/lint.ts');
