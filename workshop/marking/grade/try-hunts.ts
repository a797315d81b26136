// Counts the known mistakes that a submission's examples catch. Only the sheets are theirs: the
// steps, the model answers and the mistakes are the instructor's.

import { join } from 'node:path';
import { Texts } from './submission';
import { Course, Exercise } from '../../course/course';
import { gist, parseFeature } from '../../course/feature';
import { HuntMark } from './grades';
import { huntedMistakes } from '../../course/mistakes';
import { readIfThere } from '../../shared/files';
import { Trials, withTrials } from '../../specs/trial';
import { hunt } from '../../learn/test-first/hunt';
import { sheetPath } from '../../learn/test-first/sheet';

/** One or two examples may be the course's by chance, title and all. */
const MOST_BY_CHANCE = 2;

const FAULTS = {
  'cannot-run': "cannot run with the course's steps",
  wrong: 'fails on the model answer',
};

/** One mark for each exercise that has a sheet. */
export function tryHunts(root: string, course: Course, files: Texts): Promise<HuntMark[]> {
  return withTrials(root, {}, async (trials) => {
    const marks: HuntMark[] = [];
    for (const exercise of course.exercises) {
      const sheet = files.get(sheetPath(exercise));
      if (sheet === undefined) continue;
      const mark = await judge(trials, exercise, sheet);
      marks.push({ id: exercise.id, mistakes: huntedMistakes(root, exercise).length, ...mark });
    }
    return marks;
  });
}

async function judge(
  trials: Trials,
  exercise: Exercise,
  sheet: string,
): Promise<Pick<HuntMark, 'caught' | 'remark'>> {
  const path = sheetPath(exercise);
  const found = await hunt(trials, exercise, sheet);
  if (found.kind === 'unreadable') return { caught: 0, remark: found.reason.split('\n')[0] };
  if (found.kind !== 'score') {
    const fault = `"${found.failure.title}" ${FAULTS[found.kind]}`;
    return { caught: 0, remark: `${path}: ${fault}, so the hunt counts for nothing.` };
  }
  const copies = copiesIn(sheet, readIfThere(join(trials.root, exercise.feature)) ?? '');
  return {
    caught: found.caught.length,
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
