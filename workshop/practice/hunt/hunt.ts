// Runs a participant's scenarios on the model answer and on the known mistakes, all in a sandbox.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Course, Exercise } from '../../course/course';
import { Hunt } from '../../course/hunt-result';
import { Failure } from '../../course/verdict';
import { closing } from '../../guard/guard';
import type { Phrase } from '../../specs/cucumber/phrases';
import { Hunter } from './hunter';
import { blankSheet, checkSheet, sheetPath } from './sheet';

export function hunt(
  root: string,
  course: Course,
  exercise: Exercise,
  sheet: string,
): Promise<Hunt> {
  checkSheet(sheetPath(exercise), sheet);
  return closing(new Hunter(root, course), (hunter) => huntWith(hunter, exercise, sheet));
}

export async function huntWith(hunter: Hunter, exercise: Exercise, sheet: string): Promise<Hunt> {
  const onModel = await hunter.onModel(exercise, sheet);
  const isRight = onModel.failures.length === 0;
  return { onModel, mistakes: isRight ? await hunter.onMistakes(exercise, sheet) : [] };
}

/** Whether a scenario never got as far as judging the code: an undefined step, say. */
export function cannotRun({ problem, failedStep }: Failure): boolean {
  const isLoading = failedStep === undefined && problem.kind !== 'stopped';
  return isLoading || ['incomplete', 'syntax', 'export'].includes(problem.kind);
}

/** Makes the file with which a hunt begins, and returns its text. It never replaces one. */
export function beginSheet(root: string, exercise: Exercise, phrases: readonly Phrase[]): string {
  const sheet = blankSheet(exercise, readFileSync(join(root, exercise.feature), 'utf8'), phrases);
  const file = join(root, sheetPath(exercise));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, sheet, { flag: 'wx' });
  return sheet;
}
