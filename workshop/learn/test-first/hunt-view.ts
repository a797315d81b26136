import { Exercise } from '../../course/course';
import { Hunt, Mend, Score } from './standing';
import { Failure, Problem } from '../../course/verdict';
import { failureView, MARKS } from '../../specs/failure-view';
import { nameOf } from '../screen/progress';
import { clip, count, indent, kata, lines, paint, paragraphs, wrap } from '../../shared/text';

export function newHuntView(exercise: Exercise, made: readonly string[], mistakes: number): string {
  return paragraphs(
    paint.bold(`${nameOf(exercise)} has ${count(mistakes, 'known mistake')}. Can you catch them?`),
    lines(
      made.includes(exercise.sheet) &&
        `Made ${paint.cyan(exercise.sheet)}, with the Rules and the steps that you can use.`,
      made.includes(exercise.ownTests) &&
        `Made ${paint.cyan(exercise.ownTests)}, with one empty test.`,
      `Write a scenario, a Jest test or both, then run: ${again(exercise)}`,
    ),
    'New to this? exercises/craft/hunt/README.md walks through a first hunt.',
  );
}

export function huntView(exercise: Exercise, hunt: Hunt): string {
  const heading = (words: string): string => paint.bold(`${nameOf(exercise)}: ${words}`);
  if (hunt.kind === 'unreadable') return mendView(hunt);
  if (hunt.kind === 'cannot-run')
    return paragraphs(heading('your hunt cannot run yet'), mendView(hunt));
  const yours = `your ${count(hunt.examples, 'example')}`;
  if (hunt.kind === 'wrong')
    return paragraphs(
      lines(
        heading(`your ${hunt.failure.steps ? 'scenario' : 'test'} is wrong`),
        `The model answer fails ${hunt.wrong} of ${yours}, so no mistake was tried.`,
      ),
      mendView(hunt),
      `Work the example out again by hand, mend it, then run: ${again(exercise)}`,
    );
  const { caught, survivors } = hunt;
  return paragraphs(
    lines(
      heading(`yours catch ${caught.length} of ${caught.length + survivors.length} mistakes`),
      `The model answer passes ${yours}, as it should.`,
    ),
    ...caught.map(caughtView),
    ...survivors.map(({ clue }) =>
      lines(`${MARKS.failed} Not caught`, indent(wrap(`Clue: ${clue}`), 4)),
    ),
    survivors.length > 0
      ? `Add an example, then run: ${again(exercise)}`
      : `All caught. Could fewer examples do it? Compare yours with ${exercise.feature}`,
  );
}

export function mendView(mend: Mend): string {
  if (mend.kind === 'unreadable') return mend.reason;
  const { failure } = mend;
  const { problem } = failure;
  if (mend.kind === 'wrong') {
    const lacksGiven = failure.steps && problem.errorName === 'TypeError';
    const nudges = lacksGiven ? ['This often means that a Given or a When is missing.'] : [];
    if (!failure.steps && isReordering(problem))
      nudges.push('The two have the same values. If any order is right, sort before you compare.');
    return failureView(onTheModel(failure), nudges);
  }
  const message = lines(
    'Undefined step. Check its wording against the list at the top of your file.',
    problem.suggestion,
    'To add a step of your own, see exercises/craft/steps/README.md',
  );
  return failureView(
    problem.isUndefinedStep ? { ...failure, problem: { ...problem, message } } : failure,
  );
}

function isReordering({ expected = '', actual }: Problem): boolean {
  const sorted = (list = ''): string =>
    list
      .split(/[\s,]+/)
      .sort()
      .join();
  return expected.startsWith('[') && sorted(expected) === sorted(actual);
}

function caughtView({ mistake, by }: Score['caught'][number]): string {
  const titles = [...new Set(by.map(({ title }) => title))]
    .map((title) => `by "${title}"`)
    .join('\n');
  return lines(`${MARKS.passed} Caught: ${mistake.name}`, indent(clip(titles, 4), 4));
}

/** Steps call the result "yours" and errors point into `src/`, but none of their code has run. */
function onTheModel({ problem, ...failure }: Failure): Failure {
  const message = problem.message
    .replace(/(?<=^| {3})yours\b/m, 'model')
    .replace(/\bReceived\b/g, 'Model   ');
  const trace = problem.trace.filter(({ file }) => !file.startsWith('src/'));
  return { ...failure, problem: { ...problem, message, trace } };
}

function again({ number }: Exercise): string {
  return kata(`hunt ${Number(number)}`);
}
