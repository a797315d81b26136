// Loaded with the project's steps.

import { setImmediate } from 'node:timers/promises';
import { After, AfterStep } from '@cucumber/cucumber';
import { thrownBySteps } from './reporter';

AfterStep(({ testStepId, error }) => {
  if (error !== undefined) thrownBySteps.set(testStepId, error);
});

// A loop that awaits lets a step return, and then starves the event loop. This keeps it in its scenario.
After(() => setImmediate());
