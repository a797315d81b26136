// Counts the known mistakes that a submission's examples catch. Only the sheets are theirs: the
// steps, the model answers and the mistakes are the instructor's.

import { join } from 'node:path';
import { Texts } from '../../branches/submission';
import { Course, Exercise } from '../../course/course';
import { gist, parseFeature } from '../../course/feature';
import { HuntMark } from '../../course/grades';
import { huntedMistakes } from '../../course/mistakes';
import { readIfThere } from '../../files';
import { closing } from '../../guard/guard';
import { Refusal } from '../../refusal';
import { cannotRun, huntWith } from '../hunt/hunt';
import { Hunter } from '../hunt/hunter';
import { checkSheet, sheetPath } from '../hunt/sheet';

/** One or two examples may be the course's by chance, title and all. */
const MOST_BY_CHANCE = 2;

/** One mark for each exercise that has a sheet. */
export async function tryHunts(root: string, course: Course, files: Texts): Promise<HuntMark[]> {
  const hunted = course.exercises.filter((exercise) => files.has(sheetPath(exercise)));
  if (hunted.length === 0) return [];
  return closing(new Hunter(root, course), async (hunter) => {
    const marks: HuntMark[] = [];
    for (const exercise of hunted) {
      const mark = await judge(root, hunter, exercise, files.get(sheetPath(exercise)) ?? '');
      marks.push({ id: exercise.id, mistakes: huntedMistakes(root, exercise).length, ...mark });
    }
    return marks;
  });
}

async function judge(
  root: string,
  hunter: Hunter,
  exercise: Exercise,
  sheet: string,
): Promise<Pick<HuntMark, 'caught' | 'remark'>> {
  const path = sheetPath(exercise);
  try {
    checkSheet(path, sheet);
  } catch (error) {
    if (error instanceof Refusal) return { caught: 0, remark: error.message.split('\n')[0] };
    throw error;
  }
  const { onModel, mistakes } = await huntWith(hunter, exercise, sheet);
  const wrong = onModel.failures.at(0);
  if (wrong) {
    const why = cannotRun(wrong)
      ? "cannot run with the course's steps"
      : 'fails on the model answer';
    return {
      caught: 0,
      remark: `${path}: "${wrong.title}" ${why}, so the hunt counts for nothing.`,
    };
  }
  const copies = copiesIn(sheet, readIfThere(join(root, exercise.feature)) ?? '');
  return {
    caught: mistakes.filter(({ caughtBy }) => caughtBy.length > 0).length,
    ...(copies > MOST_BY_CHANCE && {
      remark: `${path}: ${copies} of its examples are those of the course's feature.`,
    }),
  };
}

function copiesIn(sheet: string, feature: string): number {
  const [theirs, given] = [sheet, feature].map((text) =>
    parseFeature('', text).scenarios.map(gist),
  );
  return theirs.filter((example) => given.includes(example)).length;
}
