// Test-first mode's view of a folder: the files that it reads, and the two that it begins.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Exercise } from '../../course/course';
import { parseFeature } from '../../course/feature';
import { huntedMistakes } from '../../course/mistakes';
import { isAssignment, modelAnswer } from '../../course/state';
import { readIfThere, writeWhole } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import type { Phrase } from '../../specs/cucumber/phrases';
import { SpecRunner } from '../../specs/spec-runner';
import { Trials } from '../../specs/trial';
import { Drive } from './driver';
import { blankTests, Read } from './examples';
import { Target } from './hunt';
import { blankSheet } from './sheet';

type SomeTrials = Pick<Trials, 'root' | 'trial' | 'phrases'>;

export function readerOf(root: string): Read {
  return (path) => readIfThere(root, path);
}

export function targetIn(root: string, exercise: Exercise): Target {
  return {
    exercise,
    answer: modelAnswer(root, exercise),
    mistakes: huntedMistakes(root, exercise),
  };
}

export function driveIn(
  runner: SpecRunner,
  trials: SomeTrials,
  exercise: Exercise,
  signal?: AbortSignal,
): Drive {
  const { root } = trials;
  return {
    exercise,
    answer: isAssignment(root) ? undefined : modelAnswer(root, exercise),
    mistakes: huntedMistakes(root, exercise),
    read: readerOf(root),
    run: (specs) => ('id' in specs ? runner.exercise(specs) : runner.specs(exercise.id, specs)),
    trial: trials.trial,
    phrases: () => phrasesOf(trials, exercise, signal),
    begin: () => beginExamples(trials, exercise, signal),
    signal,
  };
}

/** Makes whichever of the two files is not there, and returns their paths. */
export async function beginExamples(
  trials: SomeTrials,
  exercise: Exercise,
  signal?: AbortSignal,
): Promise<string[]> {
  const [phrases, read] = [await phrasesOf(trials, exercise, signal), readerOf(trials.root)];
  const missing = [
    [exercise.sheet, blankSheet(exercise, read(exercise.feature) ?? '', phrases)],
    [exercise.ownTests, blankTests(exercise, read)],
  ].filter(([path]) => !existsSync(join(trials.root, path)));
  for (const [path, text] of missing) writeWhole(join(trials.root, path), text);
  return missing.map(([path]) => path);
}

/** The steps of an exercise's own feature. */
async function phrasesOf(
  trials: SomeTrials,
  { feature }: Exercise,
  signal?: AbortSignal,
): Promise<Phrase[]> {
  const given = readIfThere(trials.root, feature);
  if (given === undefined)
    throw new Refusal(`${feature} is missing. "git restore ${feature}" brings it back.`);
  // A feature that cannot be read is refused here, with its line.
  parseFeature(feature, given);
  const outcome = await trials.phrases(feature, { base: 'solved', signal });
  if (!outcome.problem) return outcome.value;
  const [place] = outcome.problem.trace;
  const where = place ? ` (${place.file}:${place.line})` : '';
  throw new Refusal(`The steps could not be loaded${where}:\n${outcome.problem.message}`);
}
