import { setImmediate } from 'node:timers/promises';
import type { Circus } from '@jest/types';
import { TestEnvironment } from 'jest-environment-node';
import { Problem, Spec } from '../../course/verdict';
import { problemOf, traceOf } from '../problem';
import { projectPath } from './modules';
import { beginSpec, endSpec, report } from './report';

/** Jest's usual environment, reporting each test as it begins and ends. */
export default class ReportingEnvironment extends TestEnvironment {
  private readonly file: string;

  constructor(...[config, context]: ConstructorParameters<typeof TestEnvironment>) {
    super(config, context);
    this.file = projectPath(context.testPath);
  }

  override async setup(): Promise<void> {
    await super.setup();
    // Jest's console keeps all that is printed until the file ends, which an endless loop never does.
    this.global.console = console;
  }

  async handleTestEvent(event: Circus.Event, state: Circus.State): Promise<void> {
    if (event.name === 'add_test') report({ type: 'planned', specs: 1 });
    if (event.name === 'test_start') beginSpec(this.specOf(event.test));
    if (event.name === 'test_done' || event.name === 'test_skip' || event.name === 'test_todo') {
      // A loop that awaits never lets this go on, and so is laid at this test's door.
      await setImmediate();
      const problem = notReallyRun(event, state) ?? failureOf(event.test);
      endSpec(problem && { problem });
    }
  }

  private specOf(test: Circus.TestEntry): Spec {
    const names = [test.name];
    for (let block = test.parent; block.parent; block = block.parent) names.unshift(block.name);
    const frames = traceOf(test.asyncError.stack ?? '', process.cwd(), /\.(test|spec)\.ts$/);
    return { title: names.join(' › '), at: { file: this.file, line: frames.at(0)?.line } };
  }
}

function notReallyRun(
  { name, test }: { name: string; test: Circus.TestEntry },
  state: Circus.State,
): Problem | undefined {
  const message =
    (state.hasFocusedTests &&
      'A test in this file is focused with .only, so the rest are skipped. Remove the .only.') ||
    (name === 'test_skip' && 'This test is skipped. Remove the .skip.') ||
    (name === 'test_todo' && 'This test is a .todo. Write it or remove it.') ||
    (test.failing && 'This test is marked .failing, so it passes by failing. Remove the mark.');
  return message ? { kind: 'incomplete', message, trace: [] } : undefined;
}

function failureOf({ errors }: Circus.TestEntry): Problem | undefined {
  if (errors.length === 0) return undefined;
  const [error] = errors;
  return problemOf(Array.isArray(error) ? (error[0] ?? error[1]) : error, process.cwd());
}
