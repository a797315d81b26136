import { Exercise } from '../../course/course';
import { Hunt, MistakeResult } from '../../course/hunt-result';
import { Failure, Run } from '../../course/verdict';
import { failureView } from './failure';
import { MARKS, nameOf } from './progress';
import { clip, count, indent, stripControls, kata, lines, paint, paragraphs, wrap } from './text';

export function newHuntView(exercise: Exercise, path: string, mistakes: number): string {
  return paragraphs(
    paint.bold(`${nameOf(exercise)} has ${count(mistakes, 'known mistake')}. Can you catch them?`),
    lines(
      `Made ${paint.cyan(path)}, with the Rules and the steps that you can use.`,
      `Write an example under a Rule, then run: ${again(exercise)}`,
    ),
    'New to this? exercises/craft/hunt/README.md walks through a first hunt.',
  );
}

export function huntView(exercise: Exercise, path: string, { onModel, mistakes }: Hunt): string {
  const caught = mistakes.filter(({ caughtBy }) => caughtBy.length > 0);
  const survivors = mistakes.filter((each) => !caught.includes(each));
  return paragraphs(
    lines(
      paint.bold(
        `${nameOf(exercise)}: yours catch ${caught.length} of ${mistakes.length} mistakes`,
      ),
      `The model answer passes your ${count(onModel.total, 'scenario')}, as it should.`,
    ),
    ...caught.map(caughtView),
    ...survivors.map(({ mistake }) =>
      lines(`${MARKS.failed} Not caught`, indent(wrap(stripControls(`Clue: ${mistake.clue}`)), 4)),
    ),
    survivors.length > 0
      ? `Add an example to ${paint.cyan(path)}, then run: ${again(exercise)}`
      : `All caught. Could fewer examples do it? Compare yours with ${exercise.feature}`,
  );
}

export function wrongScenarioView(exercise: Exercise, { failures, total }: Run): string {
  return paragraphs(
    lines(
      paint.bold(`${nameOf(exercise)}: your scenario is wrong`),
      `The model answer fails ${failures.length} of your ${count(total, 'scenario')}, so no mistake was tried.`,
    ),
    failureOnModelView(failures[0]),
    `Work the example out again by hand, mend it, then run: ${again(exercise)}`,
  );
}

export function failureOnModelView(failure: Failure): string {
  const lacksGiven = failure.problem.errorName === 'TypeError';
  return failureView(
    onTheModel(failure),
    lacksGiven ? ['This often means that a Given or a When is missing.'] : [],
  );
}

export function cannotRunView(exercise: Exercise, failure: Failure): string {
  return paragraphs(
    paint.bold(`${nameOf(exercise)}: your hunt cannot run yet`),
    unrunnableView(failure),
  );
}

export function unrunnableView(failure: Failure): string {
  const { problem } = failure;
  const message = lines(
    'Undefined step. Check its wording against the list at the top of your file.',
    problem.suggestion,
    'To add a step of your own, see exercises/craft/steps/README.md',
  );
  return failureView(
    problem.isUndefinedStep ? { ...failure, problem: { ...problem, message } } : failure,
  );
}

function caughtView({ mistake, caughtBy }: MistakeResult): string {
  const titles = [...new Set(caughtBy)].map((title) => `by "${title}"`).join('\n');
  return lines(
    `${MARKS.passed} Caught: ${stripControls(mistake.name)}`,
    indent(clip(stripControls(titles), 4), 4),
  );
}

/** Steps call the result "yours" and errors point into `src/`, but none of their code has run. */
function onTheModel({ problem, ...failure }: Failure): Failure {
  const message = problem.message.replace(/(?<=^| {3})yours\b/m, 'model');
  const trace = problem.trace.filter(({ file }) => !file.startsWith('src/'));
  return { ...failure, problem: { ...problem, message, trace } };
}

function again({ number }: Exercise): string {
  return kata(`hunt ${Number(number)}`);
}
