// Jest's usual test runner, with a listener. Jest loads this file as its `testRunner`, which no
// comment in a test file can replace, as one can the environment.

import { createRequire } from 'node:module';
import type { Circus } from '@jest/types';
import { watched } from '../../guard/inside/inputs';
import { isProjectFile } from '../../guard/inside/modules';
import { watchMatchers } from '../matchers';
import { assertions } from './assertions';

type Handler = (event: Circus.Event, state: Circus.State) => void | Promise<void>;

interface Environment {
  readonly global: { console: Console };
  handleTestEvent?: Handler;
}

export interface Runtime {
  requireModule(from: string, name: string): unknown;
  requireModuleOrMock(from: string, name: string): object;
}

type Arguments = [unknown, unknown, Environment, Runtime, ...unknown[]];
type Listener = (event: Circus.Event, state: Circus.State, runtime: Runtime) => Promise<void>;

const circus: { default: (...args: Arguments) => unknown } =
  createRequire(__filename)('jest-circus/runner');
let nextListener: Listener | undefined;

/** For the run that is about to begin. */
export function listenToTests(hear: Listener): void {
  nextListener = hear;
}

export default function runTestFile(...args: Arguments): unknown {
  const [, , environment, runtime] = args;
  const listener = nextListener;
  const theirs = environment.handleTestEvent?.bind(environment);
  environment.handleTestEvent = async (event, state) => {
    if (event.name === 'setup') watchMatchers(environment.global);
    await Promise.all([theirs?.(event, state), listener?.(event, state, runtime)]);
  };
  const usual = runtime.requireModuleOrMock.bind(runtime);
  runtime.requireModuleOrMock = (from, name) => {
    const exports = assertions.watched(from, name, usual(from, name));
    return isProjectFile(from) ? watched(name, exports) : exports;
  };
  // Jest's console keeps all that is printed until the file ends, which an endless loop never does.
  environment.global.console = console;
  return circus.default(...args);
}
