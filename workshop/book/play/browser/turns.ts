// What runs after each edit, and what the screen then says. The words are the terminal's own.

import { Finding } from '../../../course/advice';
import { Exercise } from '../../../course/course';
import { refactoringPrompt } from '../../../course/lesson';
import { selectionOf, specsOf } from '../../../course/specs';
import { Standing } from '../../../learn/test-first/standing';
import { isRed, NO_RUN, notRun, Result, resultOf, Verdict } from '../../../course/verdict';
import { adviceOn } from '../../../learn/advice/advice';
import { caseOf } from '../../../learn/advice/case';
import { Work } from '../../../learn/advice/work';
import { tally } from '../../../learn/screen/progress';
import { promptView, Setting, textOf, verdictPage } from '../../../learn/screen/screen';
import { beatView, driveHeading, moveView } from '../../../learn/test-first/drive-view';
import { standings } from '../../../learn/test-first/driver';
import { hasTests } from '../../../learn/test-first/examples';
import { driveIn } from '../../../learn/test-first/on-disk';
import { runOwnFirst } from '../../../learn/test/own-first';
import { count, lines, paragraphs } from '../../../shared/text';
import { onlyPlan } from '../../../specs/run-course';
import { projectFiles } from '../../../specs/snapshot';
import { SpecRunner } from '../../../specs/spec-runner';
import { course, isAssignment, isGreen, noteGreen, route, textAt } from './project';
import { ROOT } from './shims/files';
import { trials } from './trials';

/** A verdict, which can be drawn again when the types have been checked. */
export interface Shown {
  readonly draw: (typeErrors?: readonly Finding[]) => string;
  readonly result?: Result;
  /** More is to come. */
  readonly isEarly?: boolean;
}

/** Of the verdict's box at 1280×720. A scenario's grids give way to what went wrong. */
const ROWS = 18;

/** So that the scenarios run once in a turn, though they are asked for twice. */
const thisTurn = new Map<string, unknown>();
export const runner = new SpecRunner(ROOT, {
  cache: {
    recall: <Value>(task: string) => thisTurn.get(task) as Value | undefined,
    remember: (task, _snapshot, _files, value) => void thisTurn.set(task, value),
  },
});

/** With the course's specs. The scenarios' verdict comes first, since Jest takes longer. */
export async function* givenTurn(exercise: Exercise): AsyncGenerator<Shown> {
  thisTurn.clear();
  const text = textAt(exercise.source);
  const scenarios = { ...specsOf(exercise, projectFiles(ROOT)), tests: [] };
  let result = await runner.specs(exercise.id, scenarios, undefined, selectionOf(exercise));
  if (!isRed(result)) {
    const words = `All ${count(result.scenarios.total, 'scenario')} pass. Running the Jest tests…`;
    yield { draw: () => words, result, isEarly: true };
  }
  if (!isRed(result) || hasTests(textAt(exercise.ownTests))) {
    const { exercises } = await runOwnFirst(runner, course, onlyPlan(exercise));
    result = exercises[course.exercises.indexOf(exercise)];
  }
  noteGreen(exercise, text, !isRed(result));
  const draw = pageOf(exercise, result, { skip: '', rows: ROWS });
  yield { result, draw: (typeErrors) => paragraphs(draw(typeErrors), tally(verdictOf(result))) };
}

export async function* drivenTurn(exercise: Exercise, signal: AbortSignal): AsyncGenerator<Shown> {
  thisTurn.clear();
  const text = textAt(exercise.source);
  for await (const standing of standings(driveIn(runner, trials, exercise, signal))) {
    const { move, caught } = standing;
    if (move.kind === 'done') noteGreen(exercise, text, true);
    const isEarly = caught === undefined && ['red', 'green'].includes(move.kind);
    yield { draw: standingView(exercise, standing), isEarly };
  }
}

function standingView(exercise: Exercise, standing: Standing): Shown['draw'] {
  const { move, files } = standing;
  const top = lines(driveHeading(exercise, standing), beatView(exercise, standing));
  if (!('result' in move)) return () => paragraphs(top, moveView(exercise, move, files, Infinity));
  const setting = { skip: '', rows: ROWS - 3, isPartial: true, isToCopy: move.kind === 'missed' };
  const draw = pageOf(exercise, move.result, setting, !isAssignment);
  const prompt = move.kind === 'done' && promptView(refactoringPrompt(ROOT, exercise));
  return (typeErrors) => paragraphs(top, draw(typeErrors), prompt);
}

function pageOf(
  inHand: Exercise,
  result: Result,
  setting: Setting,
  isSpecRight = false,
): Shown['draw'] {
  const advice = isRed(result)
    ? adviceOn(caseOf(new Work(ROOT, course), result, isSpecRight))
    : { nudges: [] };
  const prompt = isRed(result) || setting.isPartial ? '' : refactoringPrompt(ROOT, inHand);
  const verdict = verdictOf(result);
  const scene = { course, verdict, inHand, setting, prompt, isAssignment, isOnMain: false };
  return (typeErrors = []) => textOf(verdictPage(scene, { advice, typeErrors }));
}

function verdictOf(result: Result): Verdict {
  const others = (exercise: Exercise): Result =>
    isGreen(exercise) ? resultOf(exercise.id, NO_RUN, NO_RUN) : notRun(exercise.id);
  return {
    exercises: course.exercises.map((one) => (one.id === result.id ? result : others(one))),
    route: route.map(({ id }) => id),
    others: notRun('others'),
  };
}
