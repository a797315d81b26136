import { MARKS } from '../../specs/failure-view';
import { Finding } from '../../course/advice';
import { Course, Exercise } from '../../course/course';
import { currentOf, onRoute, Result, Run, Verdict } from '../../course/verdict';
import { count, lines, paint, paragraphs } from '../../shared/text';

/** For specs that pass while the types do not. */
export const TYPES_MARK = paint.yellow('!');

export function nameOf({ number, title }: Exercise): string {
  return `${number} ${title}`;
}

/** One block for each exercise of the route. */
export function progressBars(course: Course, verdict: Verdict): string {
  const route = onRoute(verdict);
  const bars = course.tracks.flatMap(({ name, title }) => {
    const done = route
      .filter((result) =>
        course.exercises.some(({ id, track }) => id === result.id && track === name),
      )
      .map(({ status }) => status === 'passed');
    const bar = done.map((isDone) => (isDone ? paint.green('█') : paint.dim('░'))).join('');
    return done.length > 0 ? `${title} ${bar} ${done.filter(Boolean).length}/${done.length}` : [];
  });
  return bars.join('   ');
}

/** Such as "2 of 6". */
export function doneOnRoute(verdict: Verdict): string {
  const route = onRoute(verdict);
  return `${route.filter(({ status }) => status === 'passed').length} of ${route.length}`;
}

/** Every exercise on a line of its own. Those in `ready` still hold the model answer. */
export function exerciseList(
  course: Course,
  verdict: Verdict,
  ready: readonly Exercise[] = [],
  typeErrors: readonly Finding[] = [],
): string {
  const width = Math.max(...course.exercises.map(({ id }) => id.length));
  const line = (exercise: Exercise): string => {
    const status = resultFor(exercise, verdict)?.status ?? 'not-run';
    const isIllTyped =
      status === 'passed' && typeErrors.some(({ file }) => file === exercise.source);
    const notes = [
      isIllTyped && 'the specs pass, but the types do not',
      status === 'todo' && 'not written yet',
      status === 'failed' && 'fails',
      ready.includes(exercise) && 'solved for you',
      exercise.extra && 'extra',
      currentOf(verdict)?.id === exercise.id && paint.bold('you are here'),
    ].filter(Boolean);
    return `  ${isIllTyped ? TYPES_MARK : MARKS[status]} ${exercise.id.padEnd(width)}  ${exercise.title}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  };
  return paragraphs(
    ...course.tracks.map(({ name, title }) =>
      [paint.bold(title), ...course.exercises.filter(({ track }) => track === name).map(line)].join(
        '\n',
      ),
    ),
  );
}

/** Counts scenarios and tests alike. */
export function tally(verdict: Verdict): string {
  const runs = runsOf(verdict);
  const passed = runs.reduce((sum, run) => sum + run.passed, 0);
  const failed = runs.reduce((sum, run) => sum + run.failures.length, 0);
  return `${passed} passed, ${failed} failed`;
}

export function hollowView(verdict: Verdict): string {
  const hollow = runsOf(verdict).flatMap((run) => run.hollow ?? []);
  if (hollow.length === 0) return '';
  return lines(
    paint.yellow(
      `No assertion was seen in ${count(hollow.length, 'test')}, not counted as passed:`,
    ),
    ...hollow.slice(0, 3).map(({ title, at }) => `  ${title} (${at.file}:${at.line ?? 1})`),
    '  A test that asserts nothing checks nothing. Does it reach an expect(…)?',
  );
}

function runsOf({ exercises, others }: Verdict): Run[] {
  return [...exercises, others].flatMap(({ scenarios, tests }) => [scenarios, tests]);
}

export function resultFor({ id }: Exercise, verdict: Verdict): Result | undefined {
  return verdict.exercises.find((result) => result.id === id);
}
