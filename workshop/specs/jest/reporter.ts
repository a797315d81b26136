import { setImmediate } from 'node:timers/promises';
import type { Circus } from '@jest/types';
import { incomplete, Problem, Spec } from '../../course/verdict';
import { problemOf, traceOf } from '../../guard/problem';
import { beginSpec, Ending, endSpec, failOutsideSpecs, planSpec } from '../progress';
import { assertions } from './assertions';

/** Turns the events of one test file into the child's progress. */
export class TestReporter {
  private readonly tests: Circus.TestEntry[] = [];

  constructor(private readonly file: string) {}

  async hear(event: Circus.Event, state: Circus.State): Promise<void> {
    if (event.name === 'add_test') planSpec();
    if (event.name === 'test_start') beginSpec(this.idOf(event.test), this.specOf(event.test));
    if (event.name === 'test_started') assertions.restart();
    if (event.name === 'test_done' || event.name === 'test_skip' || event.name === 'test_todo') {
      // A loop that awaits never lets this go on, and so is laid at this test's door.
      await setImmediate();
      endSpec(this.idOf(event.test), endingOf(event.name, event.test, state));
    }
    if (event.name === 'run_finish' && state.unhandledErrors.length > 0) {
      const title = 'Something failed outside the tests, such as an afterAll';
      const problem = problemIn(state.unhandledErrors[0]);
      failOutsideSpecs({ title, at: { file: this.file } }, { problem });
    }
  }

  private idOf(test: Circus.TestEntry): string {
    if (!this.tests.includes(test)) this.tests.push(test);
    return `${this.file} ${this.tests.indexOf(test)}`;
  }

  private specOf(test: Circus.TestEntry): Spec {
    const names = [test.name];
    for (let block = test.parent; block.parent; block = block.parent) names.unshift(block.name);
    const frames = traceOf(test.asyncError.stack ?? '', process.cwd(), /\.(test|spec)\.ts$/);
    return { title: names.join(' › '), at: { file: this.file, line: frames.at(0)?.line } };
  }
}

function endingOf(event: string, test: Circus.TestEntry, state: Circus.State): Ending {
  const unfinished =
    (state.hasFocusedTests &&
      'A test in this file is focused with .only, so the rest are skipped. Remove the .only.') ||
    (event === 'test_skip' && 'This test is skipped. Remove the .skip.') ||
    (event === 'test_todo' && 'This test is a .todo. Write it or remove it.') ||
    (test.failing && 'This test is marked .failing, so it passes by failing. Remove the mark.');
  if (unfinished) return { problem: incomplete(unfinished) };
  const isDropped = assertions.untried.size > 0;
  const dropped = 'This test makes a property and never checks it. Pass it to fc.assert(…).';
  if (test.errors.length > 0 && !(isDropped && test.errors.some(isAboutReturning)))
    return { problem: problemIn(test.errors[0]) };
  if (isDropped) return { problem: incomplete(dropped) };
  return test.numPassingAsserts + assertions.count === 0 ? 'hollow' : 'passed';
}

function isAboutReturning(error: unknown): boolean {
  return problemIn(error).message.includes('test functions can only return');
}

/** Jest pairs what was thrown, if anything, with an error that marks the place. */
function problemIn(error: unknown): Problem {
  return problemOf(Array.isArray(error) ? (error[0] ?? error[1]) : error, process.cwd());
}
