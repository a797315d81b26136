import { Command } from 'commander';
import { loadCourse } from '../../course/course';
import { currentOf } from '../../course/verdict';
import { ROOT } from '../../shared/files';
import { nextHint } from './hints';
import { onlyPlan } from '../../specs/run-course';
import { chosenExercise, verdictNow } from '../test/position';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('show one more hint; after the last, the next small move')
    .argument('[exercise]', 'by default, the current one')
    .action(async (word?: string) => {
      const course = loadCourse(ROOT);
      const exercise = await chosenExercise(course, word, 'hint');
      print(
        await nextHint(exercise, async () =>
          currentOf(await verdictNow(course, onlyPlan(exercise))),
        ),
      );
    });
}
