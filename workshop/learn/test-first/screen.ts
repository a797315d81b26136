import { endsRoute } from '../../branches/work/route';
import { Course, Exercise } from '../../course/course';
import { refactoringPrompt } from '../../course/lesson';
import { Standing, standingJson } from './standing';
import { isAssignment } from '../../course/state';
import { notRun } from '../../course/verdict';
import { closing } from '../../guard/guard';
import { print } from '../../shared/print';
import { Workspace } from '../workspace';
import { beatView, driveHeading, moveView } from './drive-view';
import { AGAIN, promptView } from '../screen/screen';
import { lines, paragraphs } from '../../shared/text';
import { asText, Screen, Screens } from '../screen/screens';
import { lastStanding } from './driver';
import { driveIn } from './on-disk';

/** Runs the participant's examples once, prints the next move, and sets the exit status. */
export async function reportDrive(
  workspace: Workspace,
  exercise: Exercise,
  json = false,
): Promise<void> {
  const { root, course, cache, runner, trials } = workspace;
  const standing = await lastStanding(driveIn(runner, trials, exercise));
  process.exitCode = standing.move.kind === 'done' ? 0 : 1;
  if (json) return print(standingJson(exercise.id, standing));
  await closing(new Screens(root, cache), async (screens) =>
    print(await driveScreen(screens, course, exercise, standing).complete()),
  );
}

/** A verdict on their code is shown as watch mode shows it, under the name of the beat. */
export function driveScreen(
  screens: Screens,
  course: Course,
  exercise: Exercise,
  standing: Standing,
  rows?: number,
  signal?: AbortSignal,
): Screen<string> {
  const [{ root }, { move }] = [screens, standing];
  const top = lines(
    driveHeading(exercise, standing),
    beatView(exercise, standing),
    move.kind === 'done' &&
      endsRoute(root, course, exercise) &&
      `That was the last exercise that "npm start" gave you.\n${AGAIN}`,
  );
  if (!('result' in move)) {
    const room = (rows ?? Infinity) - top.split('\n').length - 1;
    const now = paragraphs(top, moveView(exercise, move, standing.files, room));
    return { now, complete: async () => now };
  }
  const verdict = {
    exercises: course.exercises.map(({ id }) => (id === exercise.id ? move.result : notRun(id))),
    others: notRun('others'),
  };
  const setting = {
    skip: '',
    isPartial: true,
    isToCopy: move.kind === 'missed',
    rows: rows && rows - top.split('\n').length - 1,
  };
  // Their examples have passed on the model answer, wherever there is one.
  const isSpecRight = !isAssignment(root);
  const screen = screens.build({ course, verdict, inHand: exercise, setting, signal, isSpecRight });
  const prompt = move.kind === 'done' && promptView(refactoringPrompt(root, exercise));
  return asText(screen, (page) => paragraphs(top, page, prompt));
}
