// Works out from a participant's files what they have done of the craft. Nothing of it is stored.

import { changeRequests } from '../../course/change-request';
import { Course, Exercise } from '../../course/course';
import { Craft } from './craft-result';
import { huntedMistakes } from '../../course/mistakes';
import { SpecFiles } from '../../course/specs';
import { hasModelAnswer, isAssignment, modelAnswer } from '../../course/state';
import { isRed } from '../../course/verdict';
import { readIfThere } from '../../shared/files';
import { closing } from '../../guard/guard';
import { RunCache, SpecRunner } from '../../specs/spec-runner';
import { Trials, withTrials } from '../../specs/trial';
import { hunt } from '../test-first/hunt';
import { examplesOf } from '../test-first/examples';
import { readerOf, targetIn } from '../test-first/on-disk';
import { trialCache } from '../test/result-cache';
import { handIn, isStarted } from './hand-in';

export function craftOf(root: string, course: Course, cache: RunCache): Promise<Craft> {
  return closing(new SpecRunner(root, { cache }), (runner) =>
    withTrials(root, { cache: trialCache(root) }, async (trials) => {
      const requests = changeRequests(root, course);
      const changes: string[] = [];
      for (const request of requests.filter((request) => isStarted(root, request))) {
        const { kind } = await handIn(runner, trials.trial, course, request);
        if (kind === 'accepted') changes.push(request.name);
      }
      return { ...(await sheetsOf(runner, trials, course)), changes, requests: requests.length };
    }),
  );
}

async function sheetsOf(
  runner: SpecRunner,
  trials: Trials,
  { exercises }: Course,
): Promise<Pick<Craft, 'driven' | 'won'>> {
  const { root } = runner;
  const [driven, won]: string[][] = [[], []];
  for (const exercise of exercises) {
    const examples = examplesOf(exercise, readerOf(root));
    if (examples.kind === 'unreadable') continue;
    if (!isAssignment(root) && huntedMistakes(root, exercise).length > 0) {
      const found = await hunt(trials.trial, targetIn(root, exercise), readerOf(root));
      if (found.kind !== 'score' || found.survivors.length > 0) continue;
      won.push(exercise.number);
    }
    if (await isMetByOwnCode(runner, exercise, examples)) driven.push(exercise.number);
  }
  return { driven, won: isAssignment(root) ? undefined : won };
}

/** Whether code that is not the model answer passes their own examples, and the course's specs. */
async function isMetByOwnCode(
  runner: SpecRunner,
  exercise: Exercise,
  examples: SpecFiles,
): Promise<boolean> {
  const { root } = runner;
  const source = readIfThere(root, exercise.source);
  if (hasModelAnswer(root, exercise) && source === modelAnswer(root, exercise)) return false;
  const own = await runner.specs(exercise.id, examples);
  return !isRed(own) && !isRed(await runner.exercise(exercise));
}
