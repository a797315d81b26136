// The one calm screen: where you are, the one thing that is wrong, and the file to open.

import { Course, Exercise } from '../../course/course';
import { Advice, Finding } from '../../course/advice';
import { failuresOf, headlineOf, onRoute, Result, Verdict } from '../../course/verdict';
import { Craft } from '../change/craft';
import { craftView } from '../change/view';
import {
  failureView,
  GridLines,
  MARKS,
  nudgeView,
  placeText,
  problemView,
} from '../../specs/failure-view';
import { inFinishedCode, otherTypeErrorsView, typeErrorsView, untidyView } from './findings';
import { hollowView, nameOf, progressBars, TYPES_MARK } from './progress';
import { prose } from '../../shared/prose';
import { count, indent, kata, lines, paint, paragraphs } from '../../shared/text';

export interface Setting {
  /** How to skip an exercise from where this screen is shown. */
  readonly skip: string;
  /** To fit in this many rows, the scenario's grids give way to what went wrong. */
  readonly rows?: number;
  /** How to get a hint, if the screen is to say so. */
  readonly hint?: string;
  /** Only one exercise has run, so there is no progress to show. */
  readonly isPartial?: boolean;
  /** The failing scenario is one for the participant to copy. */
  readonly isToCopy?: boolean;
}

/** All that is known when the specs have run. */
export interface Scene {
  readonly course: Course;
  readonly verdict: Verdict;
  readonly inHand?: Exercise;
  readonly setting: Setting;
  /** Then there is no model answer to skip to, or to compare with. */
  readonly isAssignment?: boolean;
  /** What the lesson suggests once the exercise in hand is green. */
  readonly prompt: string;
  /** The backup that has their last attempt at it, if they have done it before. */
  readonly attempt?: string;
  readonly isOnMain: boolean;
  /** What git has left half way. It comes first, as it may be the cause of all the rest. */
  readonly unfinished?: string;
}

/** What has been found out since. */
export interface Findings {
  readonly advice: Advice;
  readonly typeErrors?: readonly Finding[];
  readonly untidy?: readonly Finding[];
  /** The search for a culprit among the earlier exercises may yet change the advice. */
  readonly isSearching?: boolean;
  readonly hasChanges?: boolean;
  readonly craft?: Craft;
  readonly puzzles?: readonly string[];
  /** Why a check did not finish. */
  readonly trouble?: string;
}

export interface Page {
  /** The start, which no finding changes unless the page has to fit into some rows. */
  readonly settled: string;
  readonly rest: readonly string[];
  /** Says what is still being checked. */
  readonly pending?: string;
}

export const AGAIN = `To do it again: ${kata('reset all')}`;

type Part = string | false | undefined;

export function verdictPage(scene: Scene, findings: Findings): Page {
  const { course, verdict, inHand, setting } = scene;
  const { puzzles = [], trouble } = findings;
  const result = headlineOf(verdict);
  const typeErrors = (findings.typeErrors ?? []).filter(
    (error) => !isRepeat(error, findings.advice, result),
  );
  const shown = result ? course.exercises.find(({ id }) => id === result.id) : inHand;
  const elsewhere = typeErrors.filter(({ file }) => file !== shown?.source);
  const here = typeErrorsView(
    typeErrors.filter(({ file }) => file === shown?.source),
    ', which the specs cannot see',
  );
  const after = [
    hollowView(verdict),
    ...puzzles,
    otherTypeErrorsView(course, verdict, elsewhere, shown ? ' in other files' : ''),
    trouble,
  ];
  const pending = [
    !findings.typeErrors && !trouble && 'the types',
    findings.isSearching && 'whether an earlier exercise is at fault',
  ].filter(Boolean);
  const page = ([settled, ...rest]: readonly Part[]): Page => ({
    settled: paragraphs(scene.unfinished, settled),
    rest: [...rest, ...after].flatMap((part) => part || []),
    pending: pending.length > 0 ? paint.dim(`Checking ${pending.join(', and ')}…`) : undefined,
  });
  if (!result) return page(greenParts(scene, findings, here));
  const draw = (gridLines?: GridLines): Page =>
    page(redParts(scene, result, findings.advice, here, gridLines));
  const fits = (text: string): boolean => text.split('\n').length <= (setting.rows ?? Infinity);
  const pages = [draw(setting.isToCopy ? 'as-typed' : undefined), draw(4), draw(0)];
  // If the failure itself has to scroll anyway, it may as well be whole.
  const best =
    pages.find((page) => fits(textOf({ ...page, pending: undefined }))) ??
    pages.findLast(({ settled }) => fits(settled)) ??
    pages[0];
  return fits(textOf(best)) ? best : { ...best, pending: undefined };
}

/** The compiler finds a syntax error again. It is worth showing only if it points somewhere new. */
function isRepeat({ file, line }: Finding, { problem: known }: Advice, result?: Result): boolean {
  const problem = result && failuresOf(result)[0].problem;
  return (
    problem?.kind === 'syntax' &&
    problem.trace.some((at) => at.file === file && (known !== undefined || at.line === line))
  );
}

export function textOf({ settled, rest, pending }: Page): string {
  return paragraphs(settled, ...rest, pending);
}

function redParts(
  { course, verdict, isAssignment, setting: { skip, hint, isPartial } }: Scene,
  result: Result,
  advice: Advice,
  typeErrors: string,
  gridLines?: GridLines,
): Part[] {
  const exercise = course.exercises.find(({ id }) => id === result.id);
  const label = (word: string, text: string): string => `${paint.dim(word.padEnd(6))} ${text}`;
  const edit = lines(
    advice.edit && label('Edit', paint.cyan(placeText(advice.edit))),
    advice.or && label('or', paint.cyan(placeText(advice.or))),
  );
  const [failure] = failuresOf(result);
  const problem = advice.problem ?? failure.problem;
  const nudges = advice.nudges.map(nudgeView);
  if (failure.isOutsideSpecs && result.scenarios.failures.includes(failure)) {
    const heading = paint.bold('The steps could not be loaded, so no scenario has run.');
    const top = paragraphs(`${MARKS.failed} ${heading}`, indent(problemView(problem), 4));
    return [top, typeErrors, ...nudges, edit];
  }
  return [
    paragraphs(
      !isPartial && progress(course, verdict),
      lines(
        paint.bold(`${exercise ? nameOf(exercise) : 'Other specs'}: ${score(result)}`),
        exercise?.extra && !isAssignment && `This is an extra, and nothing else needs it. ${skip}`,
      ),
      failureView({ ...failure, problem }, [], gridLines),
    ),
    typeErrors,
    ...nudges,
    lines(
      edit,
      exercise && label('Lesson', exercise.lesson),
      exercise && hint && label('Stuck?', hint),
    ),
  ];
}

function greenParts(scene: Scene, findings: Findings, typeErrors: string): Part[] {
  const { course, verdict, inHand, setting, prompt } = scene;
  const top = !setting.isPartial && progress(course, verdict);
  if (inFinishedCode(course, verdict, findings.typeErrors ?? []).length > 0) {
    const headline = inHand ? `${nameOf(inHand)}: the specs pass` : 'The specs pass';
    return [top, `${TYPES_MARK} ${paint.bold(`${headline}, but the types do not.`)}`, typeErrors];
  }
  if (!inHand) return [top, finished(scene), findings.craft && craftView(findings.craft)];
  const untidy = untidyView(findings.untidy ?? []);
  const how = setting.rows ? 'press a' : `git diff ${scene.attempt} -- ${inHand.source}`;
  const again =
    scene.attempt &&
    `You have done this one before. To see what is different:${setting.rows ? ' ' : '\n  '}${how}`;
  if (setting.isPartial)
    return [top, lines(`${MARKS.passed} ${nameOf(inHand)} is green.`, again), untidy];
  const commit =
    findings.typeErrors && findings.hasChanges ? ' This is a good moment to commit.' : '';
  return [
    top,
    lines(
      `${MARKS.passed} ${paint.bold(`${nameOf(inHand)} is green.`)}${commit}`,
      congratulation(course, inHand),
      again,
    ),
    promptView(prompt),
    untidy,
    scene.isAssignment
      ? 'Move on when you are ready.'
      : 'Compare yours with the model answer, or move on when you are ready.',
  ];
}

export function promptView(prompt: string): string {
  return prompt && lines(paint.bold('Refactor while it is green'), indent(prose(prompt), 2));
}

function congratulation({ tracks, exercises }: Course, exercise: Exercise): Part {
  const title = tracks.find(({ name }) => name === exercise.track)?.title;
  const isLast = exercises.findLast(({ track }) => track === exercise.track)?.id === exercise.id;
  if (isLast) return `Congratulations: you have finished the ${title} track!`;
  return exercise.acceptance && `Congratulations: your code solves the ${title} puzzle!`;
}

function finished({ course: { exercises }, verdict, isOnMain }: Scene): string {
  const which = onRoute(verdict).length < exercises.length ? ' of your route' : '';
  const { id } = exercises[Math.min(4, exercises.length - 1)];
  return isOnMain
    ? lines(
        `${MARKS.passed} Everything is green: this is the finished course, with the model answers in src/.`,
        `To check out any stage: ${kata('stages')}, then git checkout stage/${id}`,
        `To begin, with starters on a branch of your own, run: ${paint.bold('npm start')}`,
      )
    : lines(
        `${MARKS.passed} Congratulations: every exercise${which} is green!`,
        `A kata is meant to be repeated. ${AGAIN}`,
        'For what to practise next, see exercises/README.md',
        'To take it to a project of your own, see exercises/craft/own-project/README.md',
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
