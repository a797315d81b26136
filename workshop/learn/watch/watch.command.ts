import { Command } from 'commander';
import { loadCourse } from '../../course/course';
import { findExercise } from '../../course/names';
import { ROOT } from '../../shared/files';
import { CourseMode } from './course-mode';
import { watchAsLog } from './log';
import { watchInTerminal } from './session';
import { whyNoScreen } from './terminal';

export function define(command: Command): void {
  command
    .description('run the specs again on every save')
    .argument('[exercise]', 'stay on this one')
    .option('--json', 'print one line of JSON for each verdict')
    .action((word: string | undefined, { json = false }: { json?: boolean }) => {
      const only = word === undefined ? undefined : findExercise(loadCourse(ROOT), word);
      return !whyNoScreen() && !json
        ? watchInTerminal(ROOT, new CourseMode(only))
        : watchAsLog(ROOT, json, only);
    });
}
