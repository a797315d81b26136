// specs/trial.ts: specs on another version of the page's files, in workers of their own.

import pLimit from 'p-limit';
import { closing, Guard } from '../../../guard/guard';
import { specLimits } from '../../../guard/limits';
import { PHRASES } from '../../../specs/jobs';
import { SpecRunner } from '../../../specs/spec-runner';
import type { Trials, Variant } from '../../../specs/trial';
import { answerTo, course } from './project';
import { folderAt, mount, ROOT } from './shims/files';

const TRIAL = '/trial';
const runner = new SpecRunner(TRIAL);
const remembered = new Map<string, Promise<unknown>>();
const inTurn = pLimit(1);

/** Every trial here is on the model answers, so it depends on nothing but what it is asked. */
function onSolved<T>(
  question: unknown,
  { files = {}, signal }: Variant,
  work: () => Promise<T>,
): Promise<T> {
  return inTurn(() => {
    signal?.throwIfAborted();
    const answers = course.exercises.map(
      (exercise) => [exercise.source, answerTo(exercise)] as const,
    );
    mount(TRIAL, folderAt(ROOT));
    for (const [path, text] of [...answers, ...Object.entries(files)])
      if (typeof text === 'string') folderAt(TRIAL).set(path, text);
    const key = JSON.stringify([question, files]);
    if (!remembered.has(key)) remembered.set(key, work());
    return remembered.get(key) as Promise<T>;
  });
}

export const trials: Pick<Trials, 'root' | 'trial' | 'phrases'> = {
  root: ROOT,
  trial: ({ specs, ...variant }) =>
    onSolved(specs, variant, () =>
      'id' in specs
        ? runner.exercise(specs)
        : runner.specs('trial', { features: [], tests: [], ...specs }),
    ),
  phrases: (feature, variant) =>
    onSolved(feature, variant, () =>
      closing(new Guard(TRIAL), (guard) =>
        guard.run(PHRASES, { features: [feature] }, specLimits()),
      ),
    ),
};
