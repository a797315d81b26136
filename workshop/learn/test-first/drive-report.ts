import { Course, Exercise } from '../../course/course';
import { standingJson } from '../../course/standing';
import { ROOT } from '../../shared/files';
import { closing } from '../../guard/guard';
import { lastStanding } from './driver';
import { driveIn } from './on-disk';
import { driveScreen } from './screen';
import { ResultCache, trialCache } from '../test/result-cache';
import { Screens } from '../screen/screens';
import { SpecRunner } from '../../specs/spec-runner';
import { withTrials } from '../../specs/trial';
import { print } from '../../shared/print';

/** Runs the participant's examples once, prints the next move, and sets the exit status. */
export async function reportDrive(course: Course, exercise: Exercise, json = false): Promise<void> {
  const cache = new ResultCache(ROOT);
  const standing = await closing(new SpecRunner(ROOT, { cache }), (runner) =>
    withTrials(ROOT, { cache: trialCache(ROOT) }, (trials) =>
      lastStanding(driveIn(runner, trials, exercise)),
    ),
  );
  process.exitCode = standing.move.kind === 'done' ? 0 : 1;
  if (json) return print(standingJson(exercise.id, standing));
  await closing(new Screens(ROOT, cache), async (screens) => {
    print(await driveScreen(screens, course, exercise, standing, { skip: '' }).complete());
  });
}
