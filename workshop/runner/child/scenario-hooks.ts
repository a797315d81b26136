// Loaded with the project's steps. Cucumber's messages hold only the text of an error.

import { AfterStep } from '@cucumber/cucumber';
import { thrownBySteps } from './scenario-reporter';

AfterStep(({ testStepId, error }) => {
  if (error !== undefined) thrownBySteps.set(testStepId, error);
});
