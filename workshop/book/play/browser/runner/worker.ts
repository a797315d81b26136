// guard/inside/main.ts: takes the same jobs as the guarded child, and reports back in the same way.

import { Globals } from '../../../../guard/inside/globals';
import { problemOf } from '../../../../guard/problem';
import { Request } from '../../../../guard/protocol';
import * as phrases from '../../../../specs/cucumber/phrases';
import * as scenarios from '../../../../specs/cucumber/scenarios';
import * as tests from '../../../../specs/jest/tests';
import * as layer from '../../../../tracks/draw/layer-job';
import * as solve from '../../../../tracks/solve/solve-job';
import { mount, ROOT } from '../shims/disk';
import { setLimits } from './clock';
import { forgetProject } from './modules';
import { captureOutput, report, restartOutput } from './report';

const JOBS: Record<string, { run(input: never): unknown }> = {
  'scenarios.ts': scenarios,
  'phrases.ts': phrases,
  'tests.ts': tests,
  'layer-job.ts': layer,
  'solve-job.ts': solve,
};

Error.stackTraceLimit = 60;
captureOutput();

onmessage = async ({ data }: MessageEvent<Request & { files: Map<string, string> }>) => {
  const globals = new Globals();
  mount(ROOT, data.files);
  setLimits(data.limits);
  forgetProject();
  restartOutput();
  try {
    const value = await JOBS[data.file.slice(data.file.lastIndexOf('/') + 1)].run(
      data.input as never,
    );
    report({ type: 'returned', value, loaded: [], isClean: !globals.haveChanged() });
  } catch (error) {
    report({ type: 'threw', problem: problemOf(error, ROOT), isClean: false });
  }
};
