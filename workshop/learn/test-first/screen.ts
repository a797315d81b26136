import { endsRoute } from '../../branches/work/route';
import { Course, Exercise } from '../../course/course';
import { refactoringPrompt } from '../../course/lesson';
import { Standing } from '../../course/standing';
import { isAssignment } from '../../course/state';
import { notRun } from '../../course/verdict';
import { ROOT } from '../../shared/files';
import { beatView, driveHeading, moveView } from './drive-view';
import { AGAIN, promptView, Setting } from '../screen/screen';
import { lines, paragraphs } from '../../shared/text';
import { asText, Screen, Screens } from '../screen/screens';

/** A verdict on their code is shown as watch mode shows it, under the name of the beat. */
export function driveScreen(
  screens: Screens,
  course: Course,
  exercise: Exercise,
  standing: Standing,
  { skip, rows }: Setting,
  signal?: AbortSignal,
): Screen<string> {
  const { move } = standing;
  const top = lines(
    driveHeading(exercise, standing),
    beatView(exercise, standing),
    move.kind === 'done' &&
      endsRoute(ROOT, course, exercise) &&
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
    skip,
    isPartial: true,
    isToCopy: move.kind === 'missed',
    rows: rows && rows - top.split('\n').length - 1,
  };
  // Their examples have passed on the model answer, wherever there is one.
  const isSpecRight = !isAssignment(ROOT);
  const screen = screens.build({ course, verdict, inHand: exercise, setting, signal, isSpecRight });
  const prompt = move.kind === 'done' && promptView(refactoringPrompt(ROOT, exercise));
  return asText(screen, (page) => paragraphs(top, page, prompt));
}
