import { Command } from 'commander';
import { loadCourse } from '../../course/course';
import { readState } from '../../course/state';
import { ROOT } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { kata } from '../../shared/text';
import { chooseDriving } from './choice';
import { reportDrive } from './drive-report';
import { chosenExercise } from '../test/position';
import { CourseMode, driveMode } from '../watch/course-mode';
import { notWatching, whyNoScreen } from '../watch/no-screen';
import { watchInTerminal } from '../watch/session';
import { print } from '../../shared/print';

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
      chooseDriving(ROOT, exercise.id);
      if (json) return reportDrive(course, exercise, json);
      const reason = whyNoScreen();
      if (reason) {
        await reportDrive(course, exercise);
        return print(notWatching(reason, kata(`drive ${exercise.number}`)));
      }
      const back = new CourseMode(word === undefined ? undefined : exercise);
      await watchInTerminal(driveMode(course, exercise, back));
    });
}
