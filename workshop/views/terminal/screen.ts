// The one calm screen: where you are, the one thing that is wrong, and the file to open.

import { acceptanceFeature, Course, Exercise } from '../../course/course';
import { Advice } from '../../course/advice';
import { failuresOf, headlineOf, Result, Verdict } from '../../course/verdict';
import { failureView, placeText, problemView } from './failure';
import { MARKS, nameOf, progressBars } from './progress';
import { prose } from './prose';
import { clip, count, indent, stripControls, lines, paint, paragraphs } from './text';

export interface Setting {
  /** How to skip an exercise from where this screen is shown. */
  readonly skip: string;
  /** To fit in this many rows, the scenario's grids give way to what went wrong. */
  readonly rows?: number;
  /** How to get a hint, if the screen is to say so. */
  readonly hint?: string;
  /** Only one exercise has run, so there is no progress to show. */
  readonly isPartial?: boolean;
}

export function redScreen(
  course: Course,
  verdict: Verdict,
  advice: Advice,
  { skip, hint, isPartial, rows = Infinity }: Setting,
): string {
  const result = headlineOf(verdict);
  if (!result) return progressBars(course, verdict);
  const exercise = course.exercises.find(({ id }) => id === result.id);
  const label = (word: string, text: string): string => `${paint.dim(word.padEnd(6))} ${text}`;
  const edit = advice.edit && label('Edit', paint.cyan(placeText(advice.edit)));
  const [failure] = failuresOf(result);
  if (failure.isOutsideSpecs && result.scenarios.failures.includes(failure)) {
    const heading = paint.bold('The steps could not be loaded, so no scenario has run.');
    return paragraphs(`${MARKS.failed} ${heading}`, indent(problemView(failure.problem), 4), edit);
  }
  const goal = exercise && goalOf(course, exercise);
  const draw = (gridLines?: number): string =>
    paragraphs(
      !isPartial && progress(course, verdict),
      lines(
        paint.bold(`${exercise ? nameOf(exercise) : 'Other specs'}: ${score(result)}`),
        exercise?.extra && `This is an extra, and nothing else needs it. ${skip}`,
      ),
      failureView(failure, advice.nudges, gridLines),
      lines(
        edit,
        exercise && label('Lesson', exercise.lesson),
        goal && label('Goal', `${acceptanceFeature(goal.track)}, which passes at ${goal.number}`),
        exercise && hint && label('Stuck?', hint),
      ),
    );
  // If it has to scroll anyway, it may as well be whole.
  return [draw(), draw(4), draw(0)].find((screen) => screen.split('\n').length <= rows) ?? draw();
}

/** For the moment at which the exercise in hand turns green. */
export function greenScreen(
  course: Course,
  verdict: Verdict,
  exercise: Exercise,
  prompt: string,
): string {
  const track = course.tracks.find(({ name }) => name === exercise.track)?.title;
  const rest = course.exercises
    .slice(course.exercises.indexOf(exercise) + 1)
    .filter(({ track }) => track === exercise.track);
  const congratulation =
    rest.length === 0
      ? `Congratulations: you have finished the ${track} track!`
      : exercise.acceptance && `Congratulations: your code solves the ${track} puzzle!`;
  return paragraphs(
    progress(course, verdict),
    lines(
      `${MARKS.passed} ${paint.bold(`${nameOf(exercise)} is green.`)} This is a good moment to commit.`,
      congratulation,
    ),
    prompt && lines(paint.bold('Refactor while it is green'), indent(prose(prompt), 2)),
    'Compare yours with the model answer, or move on when you are ready.',
  );
}

export function finishedScreen(course: Course, verdict: Verdict, isOnMain: boolean): string {
  return paragraphs(
    progress(course, verdict),
    isOnMain
      ? lines(
          `${MARKS.passed} Everything is green: this is the finished course, with the model answers in src/.`,
          `To begin, with starters on a branch of your own, run: ${paint.bold('npm start')}`,
        )
      : lines(
          `${MARKS.passed} Congratulations: every exercise is green!`,
          'exercises/README.md has more to do: bug hunts and change requests.',
        ),
  );
}

export function typeErrorsView(errors: readonly string[]): string {
  if (errors.length === 0) return '';
  return lines(
    paint.yellow(`${count(errors.length, 'type error')}, which the specs cannot see:`),
    indent(clip(stripControls(errors.join('\n')), 3), 2),
  );
}

export function score({ scenarios, tests }: Result): string {
  if (scenarios.failures.length > 0)
    return `${scenarios.passed} of ${count(scenarios.total, 'scenario')} pass`;
  const before = scenarios.total > 0 ? `all ${count(scenarios.total, 'scenario')} and ` : '';
  return `${before}${tests.passed} of ${count(tests.total, 'Jest test')} pass`;
}

function progress(course: Course, verdict: Verdict): string {
  return lines(progressBars(course, verdict), ownFeatures(verdict));
}

/** The course has no feature outside its exercises, so any such is the participant's. */
function ownFeatures({ others: { status, scenarios } }: Verdict): string | undefined {
  if (status !== 'passed' || scenarios.total === 0) return undefined;
  const verb = scenarios.total === 1 ? 'passes' : 'pass';
  return `${MARKS.passed} Your own features: ${count(scenarios.total, 'scenario')} ${verb}.`;
}

function goalOf({ exercises }: Course, exercise: Exercise): Exercise | undefined {
  return exercises
    .slice(exercises.indexOf(exercise))
    .find(({ acceptance, track }) => acceptance && track === exercise.track);
}
