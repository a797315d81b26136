// specs/jest/waiting-run.ts: one test file on jest-circus, which is the heart of Jest.

import type { Circus } from '@jest/types';
import { expect } from 'expect';
import * as circus from 'jest-circus';
import { incomplete } from '../../../../course/verdict';
import { problemOf } from '../../../../guard/problem';
import { assertions } from '../../../../specs/jest/assertions';
import { TestReporter } from '../../../../specs/jest/reporter';
import { watchMatchers } from '../../../../specs/matchers';
import { Fault } from '../../../../specs/progress';
import { ROOT } from '../shims/files';
import { forgetProject, packages, requireFile, withStandIns } from './modules';

function lacks(what: string): never {
  throw new Error(`This page has no ${what}. Download your work, and go on in a clone for that.`);
}

const { test, it, describe, beforeAll, beforeEach, afterAll, afterEach } = circus;
const jest = new Proxy({}, { get: (_, name) => () => lacks(`jest.${String(name)}`) });
const globals = { expect, jest, test, it, describe, beforeAll, beforeEach, afterAll, afterEach };
packages['@jest/globals'] = globals;
Object.assign(globalThis, globals);
expect.extend({
  toMatchSnapshot: () => lacks('snapshots'),
  toMatchInlineSnapshot: () => lacks('snapshots'),
});
watchMatchers(globalThis);

let reporter: TestReporter | undefined;
circus.addEventHandler((event, state) => {
  if (event.name === 'test_done') countAssertions(event.test);
  return reporter?.hear(event, state);
});

export async function finishRun(file: string): Promise<Fault | undefined> {
  circus.resetState();
  forgetProject();
  // Steps may have used `expect` in this worker.
  expect.setState({ assertionCalls: 0, numPassingAsserts: 0 });
  reporter = new TestReporter(file);
  try {
    withStandIns(
      (importer, request, real) => assertions.watched(importer, request, real()),
      () => ['test/seed.ts', file].forEach(requireFile),
    );
  } catch (error) {
    return { problem: problemOf(error, ROOT) };
  }
  const { testResults } = await circus.run();
  return testResults.length > 0 ? undefined : { problem: incomplete('This file has no test.') };
}

/** As Jest's own adapter does, which it does not export. */
function countAssertions(test: Circus.TestEntry): void {
  const { numPassingAsserts, suppressedErrors } = expect.getState();
  test.numPassingAsserts = numPassingAsserts;
  test.errors.push(
    ...suppressedErrors,
    ...expect.extractExpectedAssertionsErrors().map(({ error }) => error),
  );
  expect.setState({ suppressedErrors: [] });
}
