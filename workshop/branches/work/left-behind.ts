// A participant's commits that a switch of branch would take out of sight.

import { stateAt } from '../update/edition';
import { Git } from '../git/git';
import { ownCommits } from '../git/history';

export interface LeftBehind {
  /** Where they are. */
  readonly branch: string;
  /** Whether that branch was made for them, because they were on none. */
  readonly isNew: boolean;
  /** Short hashes, oldest first. */
  readonly commits: readonly string[];
}

/** Stages that were derived from a commit reach it, but only until they are derived anew. */
const LASTING_REFS = ['--exclude=stage/*', '--exclude=demo/*', '--branches', '--remotes', '--tags'];

/** Call it before HEAD moves to `target`. It sees to it that a branch reaches what stays behind. */
export function leaveFor(git: Git, target: string): LeftBehind | undefined {
  const state = stateAt(git, 'HEAD');
  const commits = commitsMissingFrom(git, target, state ? [state.course] : LASTING_REFS);
  if (commits.length === 0) return undefined;
  const containing = ['--count=1', '--contains=HEAD', '--format=%(refname:lstrip=2)', 'refs/heads'];
  const holder = git.branch() ?? (state && git.run(['for-each-ref', ...containing]));
  if (holder) return { branch: holder, isNew: false, commits };
  let number = 1;
  while (git.commitOf(`refs/heads/kept-${number}`)) number += 1;
  git.run(['branch', '--no-track', `kept-${number}`, 'HEAD']);
  return { branch: `kept-${number}`, isNew: true, commits };
}

/** Neither the course's commits count, nor the tool's, nor those that were brought along already. */
function commitsMissingFrom(git: Git, target: string, course: readonly string[]): string[] {
  const options = ['--reverse', '--no-merges', '--ignore-missing', '--cherry-pick', '--right-only'];
  return ownCommits(git, [...options, `${target}...HEAD`, '--not', ...course]);
}
