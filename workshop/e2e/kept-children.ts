// Starting Cucumber, Jest or the compiler takes far longer than a test's specs do. In a test file that
// imports this, one child of each kind serves every command, course and trial.
import { dirname } from 'node:path';
import { afterAll } from '@jest/globals';
import pLimit from 'p-limit';
import { Guard, jobIn } from '../guard/guard';
import * as jobs from '../specs/jobs';

const VISIT = jobIn(__dirname, 'visit-job.ts');
/** A folder that no test removes, and that holds none of the tool. */
const HOME = dirname(process.execPath);

/** All other jobs are one more kind. */
const KINDS = [
  [jobs.SCENARIOS, jobs.PHRASES, jobs.STEP_FAULTS],
  [jobs.TESTS],
  [jobs.TYPE_ERRORS, jobs.LINT],
];

const kept = new Map();
const { run } = Guard.prototype;

Guard.prototype.run = function (job, input, ...rest) {
  const { root, options } = this;
  const kind = KINDS.findIndex((kind) => kind.includes(job));
  if (options.isConfined) return run.call(this, job, input, ...rest);

  const { KATA_SEED, NODE_OPTIONS, VSCODE_INSPECTOR_OPTIONS } = { ...process.env, ...options.env };
  const key = [
    kind,
    options.heapMegabytes,
    KATA_SEED,
    NODE_OPTIONS,
    VSCODE_INSPECTOR_OPTIONS,
  ].join();
  if (!kept.has(key))
    kept.set(key, [new Guard(root, { ...options, isBackground: false }), pLimit(1)]);
  const [guard, inTurn] = kept.get(key);
  const done = inTurn(async () => {
    if (this.isClosed) return run.call(this, job, input, ...rest);
    for (const part of [guard, guard.child ?? {}]) part.root = root;
    const outcome = await run.call(guard, VISIT, { root, file: job.file, input }, ...rest);
    if (guard.child.alive) await run.call(guard, VISIT, { root: HOME }, ...rest);
    return outcome;
  });
  this.visit = done;
  return done;
};

// Its folder may be removed as soon as it is closed.
const { close } = Guard.prototype;
Guard.prototype.close = function () {
  return Promise.all([close.call(this), this.visit]);
};

afterAll(() => Promise.all([...kept.values()].map(([guard]) => guard.close())));
