// The line or two that the git hooks print.

import { Finding } from '../../course/advice';
import { Course, Exercise } from '../../course/course';
import { currentOf, headlineOf, Verdict } from '../../course/verdict';
import { inFinishedCode } from './findings';
import { doneOnRoute, nameOf, TYPES_MARK } from './progress';
import { MARKS } from '../../specs/failure-view';
import { score } from './screen';
import { lines } from '../../shared/text';

/** `edited` is the last exercise that the commit touched. `hasMore` means that some work is not in it. */
export function afterCommit(
  course: Course,
  verdict: Verdict,
  edited: Exercise | undefined,
  hasMore: boolean,
  typeErrors: readonly Finding[],
): string {
  const { exercises } = course;
  const faulty = new Set(inFinishedCode(course, verdict, typeErrors).map(({ file }) => file));
  const green =
    faulty.size > 0
      ? `${TYPES_MARK} The specs pass, but the types in ${[...faulty].join(' and ')} do not.`
      : `${MARKS.passed} Green.`;
  const progress = `${doneOnRoute(verdict)} exercises done${hasMore ? ', counting uncommitted work' : ''}.`;
  const result = headlineOf(verdict);
  if (!result) return `${green} ${progress}`;
  const current = exercises.find(({ id }) => id === result.id);
  const behind = current && edited ? exercises.indexOf(edited) - exercises.indexOf(current) : 0;
  if (current && behind < 0 && currentOf(verdict)?.status === 'todo')
    return `${green} ${progress} Next: ${nameOf(current)}.`;
  const trouble = result.status === 'todo' ? 'is not written yet' : 'is now red';
  return lines(
    `${MARKS.failed} Red. ${current ? nameOf(current) : 'Other specs'}: ${score(result)}. ${progress}`,
    behind > 0 &&
      `  Warning: ${result.id} comes before ${edited?.id}, and ${trouble}. "npm test" shows why.`,
  );
}

export function afterCheckout({ exercises }: Course, stage: string): string {
  const exercise = exercises.find(({ id }) => id === stage);
  if (!exercise) return 'This stage has every exercise solved. The model answers are in src/.';
  return lines(
    `You are at exercise ${nameOf(exercise)}. Read ${exercise.lesson}, then edit ${exercise.source}.`,
    '"npm test" shows the first failure. "npm start" puts you on a branch of your own.',
  );
}
