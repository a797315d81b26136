import { Command } from 'commander';
import { openWorkBranch } from '../../branches/git/repository';
import { runningOrder } from '../../branches/work/route';
import { Exercise, loadCourse } from '../../course/course';
import { findExercise } from '../../course/names';
import { ROOT } from '../../shared/files';
import { findGaps } from './gaps';
import { backupNotice, putInAnswers } from './rescue';
import { nameOf } from '../screen/progress';
import { lines, wrap } from '../../shared/text';
import { print, showActivity } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('put in model answers for what fails before an exercise, and keep the rest')
    .argument('<exercise>', 'the one that you want to work on')
    .action(catchUp);
}

async function catchUp(word: string): Promise<void> {
  const course = loadCourse(ROOT);
  const target = findExercise(course, word);
  const git = await openWorkBranch(ROOT, 'catch-up');
  const before = (all: readonly Exercise[]): Exercise[] => all.slice(0, all.indexOf(target));
  // What a later route has left for afterwards is not in the way.
  const inTheWay = before(runningOrder(ROOT, course));
  const earlier = before(course.exercises).filter((exercise) => inTheWay.includes(exercise));
  const { gaps, stillRed } = await findGaps(ROOT, earlier, ({ id }) =>
    showActivity(`Trying ${id}…`),
  );
  const backup = gaps.length > 0 && putInAnswers(git, `catch-up ${target.id}`, gaps);
  const kept = earlier.filter((exercise) => !gaps.includes(exercise));
  const list = (heading: string, exercises: readonly Exercise[]): string | false =>
    exercises.length > 0 && wrap(`${heading}: ${exercises.map(({ id }) => id).join(', ')}`);
  print(
    lines(
      list('Put in the model answer for', gaps),
      list('Kept as they are', kept),
      list('Red even with the model answer, so look at "npm test"', stillRed),
      stillRed.length === 0 && `Everything before ${nameOf(target)} is green.`,
      backup && backupNotice(backup),
    ),
  );
  process.exitCode = stillRed.length > 0 ? 1 : 0;
}
