import { adviceOn } from '../../course/advice';
import { Course, Exercise } from '../../course/course';
import { readState } from '../../course/state';
import { headlineOf, isRed, verdictJson } from '../../course/verdict';
import { ROOT } from '../../files';
import { Memory } from '../../runner/memory';
import { tryOwnPuzzles } from '../../runner/own-puzzle';
import { TypeChecker } from '../../runner/type-check';
import { ownPuzzleView } from '../../views/terminal/own-puzzle';
import { exerciseList, MARKS, nameOf, tally } from '../../views/terminal/progress';
import { finishedScreen, redScreen, typeErrorsView } from '../../views/terminal/screen';
import { kata, paragraphs } from '../../views/terminal/text';
import { verdictNow } from './position';

export interface ReportOptions {
  readonly only?: Exercise;
  readonly all?: boolean;
  readonly json?: boolean;
  readonly seed?: number;
}

/** Runs the specs once and prints the verdict. True means green. */
export async function runAndReport(
  course: Course,
  { only, all, json, seed }: ReportOptions = {},
): Promise<boolean> {
  const memory = new Memory(ROOT, all ? false : undefined);
  const isOnMain = !readState(ROOT);
  const plan = { all, exercises: only && [only], exercisesOnly: only !== undefined };
  const verdict = await verdictNow(course, plan, { memory, seed });
  const isGreen = !headlineOf(verdict);
  if (json) {
    console.log(verdictJson(verdict));
    return isGreen;
  }
  const isWorthListing = all && verdict.exercises.some(isRed);
  const green = only
    ? `${MARKS.passed} ${nameOf(only)} is green.`
    : finishedScreen(course, verdict, isOnMain);
  const setting = {
    skip: `To skip it: ${kata('skip')}`,
    hint: isOnMain ? undefined : kata(only ? `hint ${only.number}` : 'hint'),
    isPartial: only !== undefined,
  };
  console.log(
    paragraphs(
      isWorthListing && exerciseList(course, verdict),
      isGreen ? green : redScreen(course, verdict, adviceOn(ROOT, course, verdict), setting),
    ),
  );

  const types = new TypeChecker(ROOT, memory);
  const [errors, own] = await Promise.all([
    types.errors().finally(() => types.close()),
    tryOwnPuzzles(ROOT, course, verdict, memory),
  ]);
  console.log(`\n${paragraphs(...own.map(ownPuzzleView), typeErrorsView(errors), tally(verdict))}`);
  return isGreen;
}
