import { Command } from 'commander';
import { loadCourse } from '../../course/course';
import { ROOT } from '../../shared/files';
import { solutionOf } from './rescue';
import { chosenExercise } from '../test/position';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('show the model answer beside yours, and change nothing')
    .argument('[exercise]', 'by default, the current one')
    .action(async (word?: string) => {
      print(solutionOf(await chosenExercise(loadCourse(ROOT), word, 'solution')));
    });
}
