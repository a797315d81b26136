// Switches branch, and neither overwrites uncommitted work nor loses sight of a commit.

import { allOrNothing, removeDrafts } from '../all-or-nothing';
import { Refusal } from '../refusal';
import { indent, lines, paragraphs, stripControls } from '../views/terminal/text';
import { stateAt } from './edition';
import { Git } from './git';
import { leaveFor, LeftBehind } from './left-behind';
import { moveFiles } from './transaction';

const ON_OWN_BRANCH =
  'It has not been touched. Commit it, or set it aside with "git stash -u", then try again.';
const ON_COURSE = paragraphs(
  'It has not been touched. This is the finished course: src/ holds the model answers.',
  lines(
    'Here to do the exercises? Do not commit it, or it becomes the model answer.',
    '  git stash -u      sets it aside; "git stash show -p" will still show it',
    '  npm start         gives you starters, on a branch of your own',
  ),
  'Changing the course itself, as its author? Then commit it, and try again.',
);

/** `args` are those of `git switch`, and lead to `commit`. */
export function switchTo(
  git: Git,
  commit: string,
  args: readonly string[],
): LeftBehind | undefined {
  const differing = new Set(
    git.list(['diff', '-z', '--name-only', '--no-renames', 'HEAD', commit, '--']),
  );
  const untracked = git.list(['ls-files', '-z', '--others', '--exclude=node_modules']);
  const inTheWay = [...changedFiles(git), ...untracked].filter((path) => differing.has(path));
  refuseIfInTheWay(git, inTheWay);
  const left = leaveFor(git, commit);
  // Git would stop with half the files written if the disk filled up. Now it finds them in place.
  allOrNothing('start', (onFailure) => {
    const [from, to] = ['HEAD', commit].map((tree) => ({ index: tree, files: tree }));
    moveFiles(git, from, to, onFailure);
    git.ask(['update-index', '-q', '--refresh']);
    git.run(['switch', '--quiet', ...args]);
  });
  removeDrafts(git.root);
  return left;
}

export function changedFiles(
  git: Git,
  untracked: 'no' | 'normal' = 'no',
  folders: readonly string[] = [],
): string[] {
  const options = ['-z', '--porcelain', '--no-renames', `--untracked-files=${untracked}`];
  return git.list(['status', ...options, '--', ...folders]).map((entry) => entry.slice(3));
}

function refuseIfInTheWay(git: Git, paths: readonly string[]): void {
  if (paths.length === 0) return;
  throw new Refusal(
    lines(
      'Uncommitted work is in the way:',
      indent(stripControls(paths.join('\n')), 2),
      stateAt(git, 'HEAD') ? ON_OWN_BRANCH : ON_COURSE,
    ),
  );
}
