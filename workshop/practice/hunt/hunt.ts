// Runs a participant's scenarios on the model answer and on the known mistakes, all in a sandbox.

import { join } from 'node:path';
import { Course, Exercise } from '../../course/course';
import { parseFeature } from '../../course/feature';
import { Hunt, MistakeResult } from '../../course/hunt-result';
import { applyEdits, huntedMistakes } from '../../course/mistakes';
import { modelAnswer } from '../../course/state';
import { Failure, Run } from '../../course/verdict';
import { readIfThere } from '../../files';
import { Refusal } from '../../refusal';
import { closing, Guard } from '../../guard/guard';
import { specLimits } from '../../guard/limits';
import { PHRASES } from '../../specs/jobs';
import { Sandbox, withSandbox } from '../../specs/sandbox';
import { blankSheet, checkSheet, sheetPath } from './sheet';

export function hunt(
  root: string,
  course: Course,
  exercise: Exercise,
  sheet: string,
): Promise<Hunt> {
  const path = sheetPath(exercise);
  checkSheet(path, sheet);
  return withModelAnswers(root, course, async (sandbox) => {
    sandbox.write(path, sheet);
    const runner = sandbox.runner();
    const run = async (): Promise<Run> =>
      (await runner.specs(exercise.id, { features: [path], tests: [] })).scenarios;
    const onModel = await run();
    const mistakes: MistakeResult[] = [];
    for (const mistake of onModel.failures.length > 0 ? [] : huntedMistakes(root, exercise)) {
      sandbox.write(exercise.source, applyEdits(modelAnswer(root, exercise), mistake.edits));
      mistakes.push({ mistake, caughtBy: (await run()).failures.map(({ title }) => title) });
    }
    return { onModel, mistakes };
  });
}

/** Whether a scenario never got as far as judging the code: an undefined step, say. */
export function cannotRun({ problem, failedStep }: Failure): boolean {
  const isLoading = failedStep === undefined && problem.kind !== 'stopped';
  return isLoading || ['incomplete', 'syntax', 'export'].includes(problem.kind);
}

/** The text with which a hunt begins. */
export function newSheet(root: string, course: Course, exercise: Exercise): Promise<string> {
  const { feature } = exercise;
  const given = readIfThere(join(root, feature));
  if (given === undefined)
    throw new Refusal(`${feature} is missing. "git restore ${feature}" brings it back.`);
  // A feature that cannot be read is refused here, with its line.
  parseFeature(feature, given);
  return withModelAnswers(root, course, async (sandbox) => {
    const outcome = await closing(new Guard(sandbox.root), (guard) =>
      guard.run(PHRASES, { features: [feature] }, specLimits()),
    );
    if (!outcome.problem) return blankSheet(exercise, given, outcome.value);
    const [place] = outcome.problem.trace;
    const where = place ? ` (${place.file}:${place.line})` : '';
    throw new Refusal(`The steps could not be loaded${where}:\n${outcome.problem.message}`);
  });
}

function withModelAnswers<T>(
  root: string,
  { exercises }: Course,
  work: (sandbox: Sandbox) => Promise<T>,
): Promise<T> {
  return withSandbox(root, (sandbox) => {
    for (const exercise of exercises) sandbox.write(exercise.source, modelAnswer(root, exercise));
    return work(sandbox);
  });
}
