import { Command } from 'commander';
import { openWorkBranch } from '../branches/repository';
import { loadCourse } from '../course/course';
import { findExercise } from '../course/names';
import { ROOT } from '../files';
import { rescueView, reset } from '../practice/rescue';

export function define(command: Command): void {
  command
    .description("bring back an exercise's starter")
    .argument('<exercise>', 'such as 3 or turns')
    .action(async (word: string) => {
      const exercise = findExercise(loadCourse(ROOT), word);
      console.log(rescueView(await reset(await openWorkBranch(ROOT, 'reset'), exercise)));
    });
}
