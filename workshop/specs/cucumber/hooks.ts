// Loaded with the project's steps.

import 'expect';
import { setImmediate } from 'node:timers/promises';
import { After, AfterStep, Before, BeforeStep } from '@cucumber/cucumber';
import { watchMatchers } from '../matchers';
import { inStep, watchWorld } from './missing-step';
import { thrownBySteps } from './reporter';

watchMatchers(globalThis);

Before(function () {
  watchWorld(this);
});

BeforeStep(({ testStepId }) => inStep(testStepId));

AfterStep(({ testStepId, error }) => {
  inStep();
  if (error !== undefined) thrownBySteps.set(testStepId, error);
});

// A loop that awaits lets a step return, and then starves the event loop. This keeps it in its scenario.
After(() => setImmediate());
