import { Command } from 'commander';
import { openWorkBranch } from '../../branches/git/repository';
import { loadCourse } from '../../course/course';
import { ROOT } from '../../shared/files';
import { rescueView, skip } from './rescue';
import { chosenExercise } from '../test/position';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('put in the model answer for the current exercise')
    .argument('[exercise]', 'or for this one')
    .action(async (word?: string) => {
      const git = await openWorkBranch(ROOT, 'skip');
      print(rescueView(skip(git, await chosenExercise(loadCourse(ROOT), word, 'skip'))));
    });
}
