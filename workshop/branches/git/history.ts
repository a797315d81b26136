// What the tool has done to a branch, read from the commits that it made there.

import { Git, TOOL } from './git';

export interface ToolCommit {
  readonly hash: string;
  readonly parents: readonly string[];
  readonly message: string;
}

/** In the message of a commit by `undo`: the commit whose state it brought back. */
export const BACK_TO = 'Back-To';

/** Newest first, less those that `undo` has taken back. */
export function toolCommits(git: Git, name: string): ToolCommit[] {
  const all = allToolCommits(git, name);
  const index = all.findIndex((commit) => trailerOf(commit, BACK_TO));
  const earlier = index >= 0 && git.commitOf(trailerOf(all[index], BACK_TO) ?? '');
  return earlier ? [...all.slice(0, index), ...toolCommits(git, earlier)] : all;
}

/** A commit whose history lacks the merges that `undo` has just taken back. */
export function withoutUndone(git: Git, name = 'HEAD'): string {
  const last = allToolCommits(git, name).find(
    (commit) => commit.parents.length > 1 || trailerOf(commit, BACK_TO),
  );
  const earlier = last && git.commitOf(trailerOf(last, BACK_TO) ?? '');
  return earlier ? withoutUndone(git, earlier) : name;
}

export function trailerOf({ message }: ToolCommit, key: string): string | undefined {
  return new RegExp(`^${key}: ?(.*)$`, 'm').exec(message)?.[1];
}

function allToolCommits(git: Git, name: string): ToolCommit[] {
  const options = ['-z', '--topo-order', `--committer=${TOOL.email}`, '--format=%H %P%n%B'];
  return git.list(['log', ...options, name, '--']).map((entry) => {
    const [line, ...message] = entry.split('\n');
    const [hash, ...parents] = line.trim().split(' ');
    return { hash, parents, message: message.join('\n') };
  });
}
