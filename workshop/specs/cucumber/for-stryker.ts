// What Cucumber needs for `npm run mutate` to count truly. See docs/mutation.md.

import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setDefinitionFunctionWrapper } from '@cucumber/cucumber';
import { filesUnder, ROOT } from '../../files';

type Step = (...args: unknown[]) => unknown;

// Steps load src/ at first use. Stryker would take a file's tables for the work of that one
// scenario, and try their mutants on a file that is already loaded, where they change nothing.
const load = createRequire(__filename);
for (const file of filesUnder(ROOT, 'src')) {
  if (file.endsWith('.ts')) load(join(ROOT, file));
}

// Stryker takes a failure that begins "TypeError:" for a broken run, and leaves the mutant out of
// the score. It is a red scenario like any other.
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
