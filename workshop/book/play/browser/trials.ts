// specs/trial.ts: specs on another version of the page's files, in workers of their own.

import { closing, Guard } from '../../../guard/guard';
import { specLimits } from '../../../guard/limits';
import { Result } from '../../../course/verdict';
import { PHRASES } from '../../../specs/jobs';
import { SpecRunner } from '../../../specs/spec-runner';
import type { RunTrial, Trials, Variant } from '../../../specs/trial';
import { answerTo, course } from './project';
import { folderAt, mount, ROOT } from './shims/disk';

const TRIAL = '/trial';
const runner = new SpecRunner(TRIAL);
const remembered = new Map<string, Promise<unknown>>();
let queue: Promise<unknown> = Promise.resolve();

/** Every trial here is on the model answers, so it depends on nothing but what it is asked. */
function onSolved<T>(
  question: unknown,
  { files = {}, signal }: Variant,
  work: () => Promise<T>,
): Promise<T> {
  const key = JSON.stringify([question, files]);
  const done = queue.then(() => {
    signal?.throwIfAborted();
    const answers = course.exercises.map((exercise) => [exercise.source, answerTo(exercise)]);
    const changes = [...answers, ...Object.entries(files)].filter(
      ([, text]) => typeof text === 'string',
    );
    mount(TRIAL, [...folderAt(ROOT), ...(changes as [string, string][])]);
    if (!remembered.has(key)) remembered.set(key, work());
    return remembered.get(key) as Promise<T>;
  });
  queue = done.catch(() => undefined);
  return done;
}

const trial: RunTrial = ({ specs, ...variant }): Promise<Result> =>
  onSolved(specs, variant, () =>
    'id' in specs
      ? runner.exercise(specs)
      : runner.specs('trial', { features: [], tests: [], ...specs }),
  );

export const trials: Pick<Trials, 'root' | 'trial' | 'phrases'> = {
  root: ROOT,
  trial,
  phrases: (feature, variant) =>
    onSolved(feature, variant, () =>
      closing(new Guard(TRIAL), (guard) =>
        guard.run(PHRASES, { features: [feature] }, specLimits()),
      ),
    ),
};
