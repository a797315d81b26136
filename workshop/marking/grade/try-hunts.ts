// Counts the known mistakes that a submission's examples catch. The steps, the model answers and
// the mistakes are the instructor's.

import { Course, Exercise } from '../../course/course';
import { Hunt } from '../../course/standing';
import { examplesOf, Read } from '../../learn/test-first/examples';
import { hunt } from '../../learn/test-first/hunt';
import { readerOf, targetIn } from '../../learn/test-first/on-disk';
import { count } from '../../shared/text';
import { RunTrial, Trials } from '../../specs/trial';
import { copiesIn } from './copies';
import { HuntMark } from './grades';
import { Texts } from './shelf';

const FAULTS = {
  'cannot-run': "cannot run with the course's steps",
  wrong: 'fails on the model answer',
};

/** One mark for each exercise that has an example. `texts` are the files that they wrote. */
export async function tryHunts(trials: Trials, course: Course, texts: Texts): Promise<HuntMark[]> {
  const [read, given] = [
    (path: string): string | undefined => texts.get(path),
    readerOf(trials.root),
  ];
  const helpers = [...texts].filter(
    ([path]) => !/^(features|exercises)\//.test(path) && given(path) === undefined,
  );
  const trial: RunTrial = (wanted) =>
    trials.trial({ ...wanted, files: { ...Object.fromEntries(helpers), ...wanted.files } });
  const marks: HuntMark[] = [];
  for (const exercise of course.exercises) {
    const examples = examplesOf(exercise, read);
    if (examples.kind === 'unreadable' && examples.isBlank) continue;
    const target = targetIn(trials.root, exercise);
    const mark = markOf(exercise, await hunt(trial, target, read), read, given);
    marks.push({ id: exercise.id, mistakes: target.mistakes.length, ...mark });
  }
  return marks;
}

function markOf(
  exercise: Exercise,
  found: Hunt,
  read: Read,
  given: Read,
): Pick<HuntMark, 'caught' | 'remark'> {
  if (found.kind === 'unreadable') return { caught: 0, remark: found.reason.split('\n')[0] };
  if (found.kind !== 'score') {
    const { at, title } = found.failure;
    return {
      caught: 0,
      remark: `${at.file}: "${title}" ${FAULTS[found.kind]}, so the hunt counts for nothing.`,
    };
  }
  const copies = copiesIn(exercise, read, given);
  const caught = found.caught.filter(({ by }) =>
    by.some(({ at }) => !copies.some(({ file, line }) => file === at.file && line === at.line)),
  );
  const remark = `${exercise.id}: The hunt has ${count(copies.length, 'example')} of the course's own, which earn nothing.`;
  return { caught: caught.length, ...(copies.length > 0 && { remark }) };
}
