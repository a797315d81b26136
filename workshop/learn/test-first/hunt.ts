// Runs a participant's examples on the model answer, and then on each known mistake.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Exercise } from '../../course/course';
import { parseFeature } from '../../course/feature';
import { applyEdits, huntedMistakes } from '../../course/mistakes';
import { Hunt, Score } from '../../course/standing';
import { modelAnswer } from '../../course/state';
import { Failure, failuresOf } from '../../course/verdict';
import { readIfThere, writeWhole } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import type { Phrase } from '../../specs/cucumber/phrases';
import { Trials } from '../../specs/trial';
import { blankSheet, examplesOf, flawIn, sheetPath } from './sheet';

export async function hunt(
  { root, trial }: Pick<Trials, 'root' | 'trial'>,
  exercise: Exercise,
  sheet: string,
  signal?: AbortSignal,
): Promise<Hunt> {
  const path = sheetPath(exercise);
  const flaw = flawIn(path, sheet);
  if (flaw) return flaw;
  const on = (source: string): ReturnType<typeof trial> => {
    const files = { [path]: sheet, [exercise.source]: source };
    return trial({ base: 'solved', files, specs: examplesOf(exercise), signal });
  };
  const answer = modelAnswer(root, exercise);
  const onModel = await on(answer);
  const [failures, examples] = [failuresOf(onModel), onModel.scenarios.total];
  const broken = failures.find(cannotRun);
  if (broken) return { kind: 'cannot-run', failure: broken };
  if (failures.length > 0)
    return { kind: 'wrong', failure: failures[0], wrong: failures.length, examples };

  const score: Score = { kind: 'score', examples, caught: [], survivors: [] };
  for (const mistake of huntedMistakes(root, exercise)) {
    const by = failuresOf(await on(applyEdits(answer, mistake.edits))).map(({ title }) => title);
    if (by.length > 0) score.caught.push({ mistake, by });
    else score.survivors.push(mistake);
  }
  return score;
}

/** Makes the file with which a hunt begins, and returns its text. It never replaces one. */
export async function beginSheet(
  trials: Trials,
  exercise: Exercise,
  signal?: AbortSignal,
): Promise<string> {
  const phrases = await phrasesOf(trials, exercise, signal);
  const feature = readFileSync(join(trials.root, exercise.feature), 'utf8');
  const sheet = blankSheet(exercise, feature, phrases);
  const file = join(trials.root, sheetPath(exercise));
  if (existsSync(file)) return readFileSync(file, 'utf8');
  writeWhole(file, sheet);
  return sheet;
}

/** The steps of an exercise's own feature. */
export async function phrasesOf(
  trials: Trials,
  { feature }: Exercise,
  signal?: AbortSignal,
): Promise<Phrase[]> {
  const given = readIfThere(join(trials.root, feature));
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

/** Whether a scenario never got as far as judging the code: an undefined step, say. */
function cannotRun({ problem, failedStep }: Failure): boolean {
  const isLoading = failedStep === undefined && problem.kind !== 'stopped';
  return isLoading || ['incomplete', 'syntax', 'export'].includes(problem.kind);
}
