// guard/inside/main.ts: takes the same jobs as the guarded child, and reports back in the same way.

import { basename } from 'node:path';
import { format } from 'node:util';
import { Globals } from '../../../../guard/inside/globals';
import { captureOutput, report, restartOutput } from '../../../../guard/inside/report';
import { problemOf } from '../../../../guard/problem';
import { Request } from '../../../../guard/protocol';
import * as phrases from '../../../../specs/cucumber/phrases';
import * as scenarios from '../../../../specs/cucumber/scenarios';
import * as tests from '../../../../specs/jest/tests';
import * as layer from '../../../../tracks/draw/layer-job';
import * as solve from '../../../../tracks/solve/solve-job';
import { mount, ROOT } from '../shims/files';
import { setLimits } from './clock';
import { forgetProject } from './modules';

const JOBS: Record<string, { run(input: never): unknown }> = {
  'scenarios.ts': scenarios,
  'phrases.ts': phrases,
  'tests.ts': tests,
  'layer-job.ts': layer,
  'solve-job.ts': solve,
};

Error.stackTraceLimit = 60;
captureOutput();
const print = (...values: unknown[]): boolean => process.stdout.write(`${format(...values)}\n`);
for (const name of ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table'])
  Reflect.set(console, name, print);
const globals = new Globals();

onmessage = async ({ data }: MessageEvent<Request & { files: Map<string, string> }>) => {
  mount(ROOT, data.files);
  setLimits(data.limits);
  forgetProject();
  restartOutput();
  try {
    const value = await JOBS[basename(data.file)].run(data.input as never);
    report({ type: 'returned', value, loaded: [], isClean: !globals.haveChanged() });
  } catch (error) {
    report({ type: 'threw', problem: problemOf(error, ROOT), isClean: false });
  }
};
