// Stryker takes a failure that begins "TypeError:" for a broken run, and leaves the mutant out of
// the score. It is a red scenario like any other. This file joins the steps in Stryker's sandbox.

import { setDefinitionFunctionWrapper } from '@cucumber/cucumber';

type Step = (...args: unknown[]) => unknown;

setDefinitionFunctionWrapper(
  (step: Step) =>
    function (this: unknown, ...args: unknown[]) {
      try {
        return step.apply(this, args);
      } catch (error) {
        throw error instanceof TypeError ? new Error(String(error), { cause: error }) : error;
      }
    },
);
