// What the tool and the participant have each done to a branch, read from their commits.

import { Git, remembering, TOOL } from './git';

export interface ToolCommit {
  readonly hash: string;
  readonly parents: readonly string[];
  readonly message: string;
}

/** In the message of a commit by `undo`: the commit whose state it brought back. */
export const BACK_TO = 'Back-To';

/** Newest first. */
export const allToolCommits = remembering((git, name): readonly ToolCommit[] => {
  const options = ['-z', '--topo-order', `--committer=${TOOL.email}`, '--format=%H %P%n%B'];
  return git.list(['log', ...options, name, '--']).map((entry) => {
    const [line, ...message] = entry.split('\n');
    const [hash, ...parents] = line.trim().split(' ');
    return { hash, parents, message: message.join('\n') };
  });
});

/** The same, less those that `undo` has taken back. */
export function toolCommits(git: Git, name: string): readonly ToolCommit[] {
  const all = allToolCommits(git, name);
  const index = all.findIndex((commit) => trailerOf(commit, BACK_TO));
  const earlier = broughtBackBy(git, all[index]);
  return earlier ? [...all.slice(0, index), ...toolCommits(git, earlier)] : all;
}

/** A commit whose history lacks the merges that `undo` has just taken back. */
export function withoutUndone(git: Git, name = 'HEAD'): string {
  const last = allToolCommits(git, name).find(
    (commit) => commit.parents.length > 1 || trailerOf(commit, BACK_TO),
  );
  const earlier = broughtBackBy(git, last);
  return earlier ? withoutUndone(git, earlier) : name;
}

export function trailerOf({ message }: ToolCommit, key: string): string | undefined {
  return new RegExp(`^${key}: ?(.*)$`, 'm').exec(message)?.[1];
}

/** The short hashes of the commits that the tool did not make, among those that `git log` lists. */
export function ownCommits(git: Git, range: readonly string[], paths: string[] = []): string[] {
  return git
    .list(['log', '-z', '--first-parent', '--format=%h %ce', ...range, '--', ...paths])
    .map((entry) => entry.split(' '))
    .flatMap(([commit, committer]) => (committer === TOOL.email ? [] : commit));
}

function broughtBackBy(git: Git, undo?: ToolCommit): string | undefined {
  const earlier = undo && trailerOf(undo, BACK_TO);
  return earlier && git.commitOf(earlier);
}
