import { Command } from 'commander';
import { loadCourse } from '../course/course';
import { findExercise } from '../course/names';
import { ROOT } from '../files';
import { CourseMode } from './watch/course-mode';
import { watchAsLog } from './watch/log';
import { whyNoScreen } from './watch/no-screen';
import { watchInTerminal } from './watch/session';

export function define(command: Command): void {
  command
    .description('run the specs again on every save')
    .argument('[exercise]', 'stay on this one')
    .option('--json', 'print one line of JSON for each verdict')
    .action((word: string | undefined, { json = false }: { json?: boolean }) => {
      const only = word === undefined ? undefined : findExercise(loadCourse(ROOT), word);
      return !whyNoScreen() && !json
        ? watchInTerminal(new CourseMode(only))
        : watchAsLog(json, only);
    });
}
