// Checks out another commit, whole or not at all, and never over uncommitted work.

import { allOrNothing, removeDrafts } from '../../shared/all-or-nothing';
import { Refusal } from '../../shared/refusal';
import { lines, listing, paragraphs } from '../../shared/text';
import { stateAt } from '../update/edition';
import { Git } from '../git/git';
import { moveFiles } from '../backups/transaction';
import { changedPaths } from '../git/trees';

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

/** `moveHead` finds the files in place, so git has none left to write. */
export function checkOut<T>(git: Git, command: string, commit: string, moveHead: () => T): T {
  const differing = new Set(changedPaths(git, 'HEAD', commit));
  const untracked = git.list(['ls-files', '-z', '--others', '--exclude=node_modules']);
  const inTheWay = [...changedFiles(git), ...untracked].filter((path) => differing.has(path));
  if (inTheWay.length > 0) {
    const advice = stateAt(git, 'HEAD') ? ON_OWN_BRANCH : ON_COURSE;
    throw new Refusal(listing('Uncommitted work is in the way:', inTheWay, advice));
  }
  const result = allOrNothing(command, (onFailure) => {
    moveFiles(git, { index: 'HEAD', files: 'HEAD' }, { index: commit, files: commit }, onFailure);
    git.ask(['update-index', '-q', '--refresh']);
    return moveHead();
  });
  removeDrafts(git.root);
  return result;
}

export function changedFiles(
  git: Git,
  untracked: 'no' | 'normal' = 'no',
  folders: readonly string[] = [],
): string[] {
  const options = ['-z', '--porcelain', '--no-renames', `--untracked-files=${untracked}`];
  return git.list(['status', ...options, '--', ...folders]).map((entry) => entry.slice(3));
}
