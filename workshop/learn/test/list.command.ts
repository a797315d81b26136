import { Command } from 'commander';
import { loadCourse } from '../../course/course';
import { ROOT } from '../../shared/files';
import { listOf } from '../rescue/rescue';
import { typeErrorsIn } from './type-check';
import { verdictNow } from './position';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command.description('show every exercise, and how far you are').action(async () => {
    const course = loadCourse(ROOT);
    const verdict = await verdictNow(course, { exercisesOnly: true });
    print(await listOf(course, verdict, await typeErrorsIn(ROOT)));
  });
}
