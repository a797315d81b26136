// Finds the instructor's newest course.

import { Refusal } from '../refusal';
import { Edition, editionAt } from './edition';
import { Git } from './git';

export interface Upstream {
  /** Such as `origin/main`. */
  readonly name: string;
  readonly edition: Edition;
  /** Whether the remote was out of reach, so that this is what an earlier fetch brought. */
  readonly isOffline: boolean;
}

/** The course at `ref`, or else at the remote's main. A remote's branch is fetched first. */
export function findUpstream(git: Git, ref?: string): Upstream {
  const remotes = git.run(['remote']).split('\n').filter(Boolean);
  const name = ref ?? usualName(git, remotes);
  const remote = remotes.find((remote) => name.startsWith(`${remote}/`));
  const branch = remote && name.slice(remote.length + 1);
  const isBranch = branch && git.ask(['check-ref-format', `refs/heads/${branch}`]) !== undefined;
  const trouble = isBranch && branch !== 'HEAD' ? fetchBranch(git, remote, branch) : undefined;
  const commit = git.commitOf(name);
  if (trouble && (ref === undefined || !commit))
    throw new Refusal(`${name} could not be fetched, so nothing has changed.\n${trouble}`);
  if (!commit)
    throw new Refusal(
      `There is no branch or commit "${name}" here. "git branch --all" lists them.`,
    );
  if (git.fileAt(commit, 'exercises/course.json') === undefined)
    throw new Refusal(`${name} holds no course: it has no exercises/course.json.`);
  return { name, edition: editionAt(git, commit), isOffline: trouble !== undefined };
}

/** In a fork, the instructor's repository is `upstream` by custom. */
function usualName(git: Git, remotes: readonly string[]): string {
  const remote = ['upstream', 'origin'].find((name) => remotes.includes(name)) ?? remotes.at(0);
  if (remote) return `${remote}/main`;
  if (git.commitOf('refs/heads/main')) return 'main';
  throw new Refusal(
    'This folder does not know where the course came from. Tell it, then try again: git remote add origin URL',
  );
}

/** Returns what went wrong. The refspec is spelt out because a clone of one branch fetches no other. */
function fetchBranch(git: Git, remote: string, branch: string): string | undefined {
  const refspec = `+refs/heads/${branch}:refs/remotes/${remote}/${branch}`;
  try {
    git.run(['fetch', '--quiet', '--no-tags', '--', remote, refspec]);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
