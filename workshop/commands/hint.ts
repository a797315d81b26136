import { Command } from 'commander';
import { loadCourse } from '../course/course';
import { ROOT } from '../files';
import { nextHint } from '../practice/rescue';
import { chosenExercise } from './shared/position';

export function define(command: Command): void {
  command
    .description('show one more hint')
    .argument('[exercise]', 'by default, the current one')
    .action(async (word?: string) => {
      console.log(nextHint(await chosenExercise(loadCourse(ROOT), word, 'hint')));
    });
}
