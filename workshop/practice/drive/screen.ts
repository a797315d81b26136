import { Course, Exercise } from '../../course/course';
import { Standing } from '../../course/standing';
import { notRun } from '../../course/verdict';
import { beatView, driveHeading, moveView } from '../../views/terminal/drive';
import { Setting } from '../../views/terminal/screen';
import { lines, paragraphs } from '../../views/terminal/text';
import { sheetPath } from '../hunt/sheet';
import { Screen, Screens } from '../screens';

/** A verdict on their code is shown as watch mode shows it, under the name of the beat. */
export function driveScreen(
  screens: Screens,
  course: Course,
  exercise: Exercise,
  standing: Standing,
  { skip, rows }: Setting,
): Screen {
  const { move } = standing;
  const path = sheetPath(exercise);
  const top = lines(driveHeading(exercise, standing), beatView(exercise, move, path));
  if (!('result' in move)) {
    const room = (rows ?? Infinity) - top.split('\n').length - 1;
    return { now: paragraphs(top, moveView(exercise, move, path, room)), later: [] };
  }
  const verdict = {
    exercises: course.exercises.map(({ id }) => (id === exercise.id ? move.result : notRun(id))),
    others: notRun('others'),
  };
  const setting = { skip, isPartial: true, rows: rows && rows - top.split('\n').length - 1 };
  const { now, later } = screens.build({ course, verdict, inHand: exercise, setting });
  return { now: paragraphs(top, now), later };
}
