// Counts the known mistakes that a submission's examples catch. The steps, the model answers and
// the mistakes are the instructor's.

import { Texts } from '../../branches/migration/work';
import { Course, Exercise } from '../../course/course';
import { Hunt } from '../../learn/test-first/standing';
import { Read } from '../../learn/test-first/examples';
import { hunt } from '../../learn/test-first/hunt';
import { readerOf, targetIn } from '../../learn/test-first/on-disk';
import { count } from '../../shared/text';
import { RunTrial, Trials } from '../../specs/trial';
import { copiesIn } from './copies';
import { HuntMark } from './grades';

/** What one file of examples has earned: the names of mistakes. */
interface Found {
  readonly caught: readonly string[];
  readonly remark?: string;
}

const FAULTS = {
  'cannot-run': "cannot run with the course's steps",
  wrong: 'fails on the model answer',
};

/** One mark for each exercise that has an example. `texts` are the files that they wrote. */
export async function tryHunts(trials: Trials, course: Course, texts: Texts): Promise<HuntMark[]> {
  const given = readerOf(trials.root);
  const helpers = [...texts].filter(
    ([path]) => !path.startsWith('exercises/') && given(path) === undefined,
  );
  // A test may import any helper of theirs. A scenario runs with the course's steps alone.
  const withHelpers: RunTrial = (wanted) =>
    trials.trial({ ...wanted, files: { ...Object.fromEntries(helpers), ...wanted.files } });
  const marks: HuntMark[] = [];
  for (const exercise of course.exercises) {
    const target = targetIn(trials.root, exercise);
    const found: Found[] = [];
    for (const [trial, without] of [
      [trials.trial, exercise.ownTests],
      [withHelpers, exercise.sheet],
    ] as const) {
      const read: Read = (path) => (path === without ? undefined : texts.get(path));
      const result = await hunt(trial, target, read);
      if (result.kind !== 'unreadable' || !result.isBlank)
        found.push(markOf(exercise, result, read, given));
    }
    if (found.length === 0) continue;
    marks.push({
      id: exercise.id,
      mistakes: target.mistakes.length,
      caught: new Set(found.flatMap(({ caught }) => caught)).size,
      remark: found.flatMap(({ remark }) => remark ?? []).join(' ') || undefined,
    });
  }
  return marks;
}

function markOf(exercise: Exercise, found: Hunt, read: Read, given: Read): Found {
  if (found.kind === 'unreadable') return { caught: [], remark: found.reason.split('\n')[0] };
  if (found.kind !== 'score') {
    const { at, title } = found.failure;
    const remark = `${at.file}: "${title}" ${FAULTS[found.kind]}, so that file catches nothing.`;
    return { caught: [], remark };
  }
  const copies = copiesIn(exercise, read, given);
  const caught = found.caught.filter(({ by }) =>
    by.some(({ at }) => !copies.some(({ file, line }) => file === at.file && line === at.line)),
  );
  const remark = `${exercise.id}: The hunt has ${count(copies.length, 'example')} of the course's own, which earn nothing.`;
  return {
    caught: caught.map(({ mistake }) => mistake.name),
    ...(copies.length > 0 && { remark }),
  };
}
