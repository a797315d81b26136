import { Exercise } from '../../course/course';
import { readState } from '../../course/state';
import { failuresOf, headlineOf, isRed } from '../../course/verdict';
import { closing } from '../../guard/guard';
import { Screens } from '../screen/screens';
import { onlyPlan } from '../../specs/run-course';
import { exerciseList, tally } from '../screen/progress';
import { kata, paragraphs } from '../../shared/text';
import { isDriven } from '../test-first/choice';
import { print } from '../../shared/print';
import { reportDrive } from '../test-first/screen';
import { Workspace } from '../workspace';

export interface ReportOptions {
  readonly only?: Exercise;
  readonly all?: boolean;
  readonly json?: boolean;
  readonly seed?: number;
}

/** Runs the specs once and prints the verdict. True means green. */
export async function runAndReport(
  workspace: Workspace,
  { only, all, json, seed }: ReportOptions = {},
): Promise<boolean> {
  const { root, course, cache } = workspace;
  const verdict = await workspace.verdict({ all, ...(only && onlyPlan(only)) });
  const red = headlineOf(verdict);
  const exercise = course.exercises.find(({ id }) => id === red?.id);
  if (red && exercise && !all && !json && isDriven(root, exercise, red)) {
    // Their own spec may be one that test-first mode does not run.
    const { isOwn, at } = failuresOf(red)[0];
    if (!isOwn || at.file === exercise.ownTests) {
      await reportDrive(workspace, exercise);
      print(`\nTo see the course's own specs too: npm test -- --all`);
      return false;
    }
  }
  const setting = {
    skip: `To skip it: ${kata('skip')}`,
    hint: readState(root) && kata(only ? `hint ${only.number}` : 'hint'),
    isPartial: only !== undefined,
  };
  const situation = { course, verdict, inHand: only, seed, setting };
  await closing(new Screens(root, cache), async (screens) => {
    if (json) return print(await screens.json(situation).complete());
    const { now, complete } = screens.build(situation);
    const isWorthListing = all && verdict.exercises.some(isRed);
    const top = paragraphs(isWorthListing && exerciseList(course, verdict), now.settled);
    if (top) print(`${top}\n`);
    print(paragraphs(...(await complete()).rest, tally(verdict)));
  });
  return !headlineOf(verdict);
}
