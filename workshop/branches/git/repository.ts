import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { loadCourse } from '../../course/course';
import { starterIn } from '../../course/starter';
import { readState, State } from '../../course/state';
import { readIfThere } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { Step, writeCommits } from './commits';
import { derivedFrom } from '../update/edition';
import { Git } from './git';
import { gitFolder } from '../work/notes';
import { refuseIfUnfinished } from './unfinished';

export const WORK_BRANCH = 'my-kata';

/** The repository at `root`. A folder from a ZIP becomes one, and none of its files changes. */
export async function openRepository(root: string): Promise<Git> {
  const git = new Git(root);
  if (!gitFolder(root)) newRepository(git, readState(root)?.course);
  git.run(['rev-parse', '--git-dir']);
  if (git.commitOf('HEAD')) return git;

  const state = readState(root);
  git.run(['add', '--all']);
  const foundation = { tree: git.run(['write-tree']), date: String(Math.floor(Date.now() / 1000)) };
  const step = state ? await asDownloaded(root, state) : { message: 'Add the course', changes: {} };
  const [commit] = writeCommits(git, foundation, [step]);
  const branch = `refs/heads/${state ? WORK_BRANCH : 'main'}`;
  git.run(['update-ref', branch, commit, '']);
  git.run(['symbolic-ref', 'HEAD', branch]);
  git.run(['reset', '--quiet']);
  spawnSync(process.execPath, [join(root, 'workshop', 'launcher', 'prepare.js')], { cwd: root });
  return git;
}

/**
 * Repositories can exchange commits only if they use the same kind of hash. A new one takes the kind
 * of its `course` commit or, with none, SHA-1, which every host and every version of git accepts.
 */
export function newRepository(git: Git, course?: string): void {
  const env = { GIT_DEFAULT_HASH: course?.length === 64 ? 'sha256' : 'sha1' };
  git.run(['init', '--quiet', '--initial-branch=main'], { env });
}

/** The repository, for a command that would overwrite the model answer if it ran on main. */
export async function openWorkBranch(root: string, command: string): Promise<Git> {
  if (gitFolder(root)) refuseIfUnfinished(new Git(root), command);
  if (readState(root)) return openRepository(root);
  throw new Refusal(
    `"${command}" works on your own branch, and this is the finished course. Run "npm start" first.`,
  );
}

/** Work that was done before the repository was made stays uncommitted, and so stays the participant's. */
async function asDownloaded(root: string, state: State): Promise<Step> {
  const changes: Record<string, string> = {};
  for (const exercise of loadCourse(root).exercises) {
    const [source, answer] = [exercise.source, exercise.solution].map((path) =>
      readIfThere(root, path),
    );
    if (source !== answer) changes[exercise.source] = await starterIn(root, exercise);
  }
  return { message: `Add the course, with starters\n\n${derivedFrom(state.course)}`, changes };
}
