import { Command } from 'commander';
import { Git } from '../../branches/git/git';
import { runningOrder } from '../../branches/work/route';
import { unfinishedCommand } from '../../branches/git/unfinished';
import { specsOf } from '../../course/specs';
import { readState } from '../../course/state';
import { ROOT } from '../../shared/files';
import { afterCheckout, afterCommit } from '../screen/coach';
import { print } from '../../shared/print';
import { inWorkspace, Workspace } from '../workspace';

/** What the scripts in .husky/ call on a participant's branch. They ignore its exit status. */
export function define(command: Command): void {
  command.argument('<name>').action(async (name: string) => {
    if (!readState(ROOT) || unfinishedCommand(ROOT) === 'rebase') return;
    const words = await inWorkspace(ROOT, name === 'post-commit' ? onCommit : onCheckout);
    if (words) print(words);
  });
}

async function onCommit(workspace: Workspace): Promise<string> {
  const course = { ...workspace.course, exercises: runningOrder(ROOT, workspace.course) };
  const git = new Git(ROOT);
  const changed = git.list(['diff-tree', '-z', '-r', '--name-only', '--no-commit-id', 'HEAD']);
  const edited = course.exercises.findLast(
    (exercise) =>
      changed.includes(exercise.source) ||
      Object.values(specsOf(exercise, changed)).flat().length > 0,
  );
  const hasMore = git.run(['status', '--porcelain', '--', 'src', 'features', 'test']) !== '';
  const [verdict, typeErrors] = await Promise.all([workspace.verdict(), workspace.typeErrors()]);
  return afterCommit(course, verdict, edited, hasMore, typeErrors);
}

async function onCheckout({ course }: Workspace): Promise<string | undefined> {
  const git = new Git(ROOT);
  const names =
    git.branch() ?? git.run(['for-each-ref', '--points-at=HEAD', '--format=%(refname)']);
  const stage = /(?:^|\/)stage\/(.+)$/m.exec(names)?.[1];
  return stage && afterCheckout(course, stage);
}
