import { Command } from 'commander';
import { Course, Exercise, loadCourse } from '../course/course';
import { Standing, standingJson } from '../course/standing';
import { readState } from '../course/state';
import { ROOT } from '../files';
import { closing } from '../guard/guard';
import { Driver } from '../practice/drive/driver';
import { driveScreen } from '../practice/drive/screen';
import { ResultCache } from '../practice/result-cache';
import { Screens } from '../practice/screens';
import { Refusal } from '../refusal';
import { SpecRunner } from '../specs/spec-runner';
import { chosenExercise } from './shared/position';
import { CourseMode, driveMode } from './watch/course-mode';
import { isInteractive, watchInTerminal } from './watch/session';

export function define(command: Command): void {
  command
    .description('work an exercise test first, from examples that you write')
    .argument('[exercise]', 'by default, the current one')
    .option('--json', 'report once, as JSON')
    .action(async (word: string | undefined, { json = false }: { json?: boolean }) => {
      if (!readState(ROOT))
        throw new Refusal(
          '"drive" works on your own branch, and this is the finished course. Run "npm start" first.',
        );
      const course = loadCourse(ROOT);
      const exercise = await chosenExercise(course, word, 'drive');
      if (json || !isInteractive()) return report(course, exercise, json);
      const back = new CourseMode(word === undefined ? undefined : exercise);
      await watchInTerminal(driveMode(course, exercise, back));
    });
}

async function report(course: Course, exercise: Exercise, json: boolean): Promise<void> {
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
