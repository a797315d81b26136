import { Command } from 'commander';
import { Git } from '../../branches/git/git';
import { runningOrder } from '../../branches/work/route';
import { unfinishedCommand } from '../../branches/git/unfinished';
import { Course, loadCourse } from '../../course/course';
import { specsOf } from '../../course/specs';
import { readState } from '../../course/state';
import { ROOT } from '../../shared/files';
import { typeErrorsIn } from './type-check';
import { afterCheckout, afterCommit } from '../screen/coach';
import { verdictNow } from './position';
import { print } from '../../shared/print';

/** What the scripts in .husky/ call on a participant's branch. They ignore its exit status. */
export function define(command: Command): void {
  command.argument('<name>').action(async (name: string) => {
    if (!readState(ROOT) || unfinishedCommand(ROOT) === 'rebase') return;
    const coach = name === 'post-commit' ? onCommit : onCheckout;
    const course = loadCourse(ROOT);
    const words = await coach(new Git(ROOT), { ...course, exercises: runningOrder(ROOT, course) });
    if (words) print(words);
  });
}

async function onCommit(git: Git, course: Course): Promise<string> {
  const changed = git.list(['diff-tree', '-z', '-r', '--name-only', '--no-commit-id', 'HEAD']);
  const edited = course.exercises.findLast(
    (exercise) =>
      changed.includes(exercise.source) ||
      Object.values(specsOf(exercise, changed)).flat().length > 0,
  );
  const hasMore = git.run(['status', '--porcelain', '--', 'src', 'features', 'test']) !== '';
  return afterCommit(course, await verdictNow(course), edited, hasMore, await typeErrorsIn(ROOT));
}

function onCheckout(git: Git, course: Course): string | undefined {
  const names =
    git.branch() ?? git.run(['for-each-ref', '--points-at=HEAD', '--format=%(refname)']);
  const stage = /(?:^|\/)stage\/(.+)$/m.exec(names)?.[1];
  return stage && afterCheckout(course, stage);
}
