import { Course, Exercise } from '../../course/course';
import { Standing, standingJson } from '../../course/standing';
import { ROOT } from '../../files';
import { closing } from '../../guard/guard';
import { Driver } from '../../practice/drive/driver';
import { driveScreen } from '../../practice/drive/screen';
import { ResultCache } from '../../practice/result-cache';
import { Screens } from '../../practice/screens';
import { SpecRunner } from '../../specs/spec-runner';

/** Runs the participant's examples once, prints the next move, and sets the exit status. */
export async function reportDrive(course: Course, exercise: Exercise, json = false): Promise<void> {
  const cache = new ResultCache(ROOT);
  const standings: Standing[] = [];
  await closing(new SpecRunner(ROOT, { cache }), (runner) =>
    closing(new Driver(ROOT, course, exercise), async (driver) => {
      for await (const standing of driver.standings(runner)) standings.push(standing);
    }),
  );
  const standing = standings[standings.length - 1];
  process.exitCode = standing.move.kind === 'done' ? 0 : 1;
  if (json) return console.log(standingJson(exercise.id, standing));
  await closing(new Screens(ROOT, cache), async (screens) => {
    console.log(await driveScreen(screens, course, exercise, standing, { skip: '' }).complete());
  });
}
