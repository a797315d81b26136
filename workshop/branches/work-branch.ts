// Puts a participant on their branch, at the start of a route or where they left off.

import { Exercise } from '../course/course';
import { findRoute } from '../course/names';
import { Refusal } from '../refusal';
import { Backup, takeBackup } from './backups';
import { deriveRoute } from './derive';
import { currentEdition, Edition, stateAt } from './edition';
import { Git } from './git';
import { WORK_BRANCH } from './repository';
import { followsRoute } from './route';
import { DERIVED_BRANCH, refreshStages, surveyStages } from './stages';

export interface Arrival {
  readonly branch: string;
  readonly resumed: boolean;
  /** Of the route that this one replaces. */
  readonly backup?: Backup;
}

/** With no `words`, any route will do: the one under way, the stage checked out, or the whole course. */
export async function enterWorkBranch(git: Git, words: readonly string[]): Promise<Arrival> {
  const edition = currentEdition(git);
  const route = findRoute(edition.course, words);
  const suits = (name: string): boolean =>
    stateAt(git, name) !== undefined && (words.length === 0 || followsRoute(git, name, route));

  const here = git.branch();
  const isOwn = here !== undefined && !DERIVED_BRANCH.test(here);
  const hasStages = git.commitOf('refs/heads/stage/done') !== undefined;
  if (!(isOwn && suits('HEAD') && hasStages)) refreshStages(git, await surveyStages(git, edition));
  if (isOwn && suits('HEAD')) return { branch: here, resumed: true };

  const existing = git.commitOf(`refs/heads/${WORK_BRANCH}`);
  if (!existing) {
    const from = suits('HEAD') ? 'HEAD' : await deriveRoute(git, edition, route);
    switchTo(git, from, ['--no-track', '--create', WORK_BRANCH, from]);
    return { branch: WORK_BRANCH, resumed: false };
  }
  if (!stateAt(git, existing)) {
    throw new Refusal(
      `The branch ${WORK_BRANCH} is not a kata. Rename it, then try again: git branch -m ${WORK_BRANCH} old-kata`,
    );
  }
  if (!suits(existing)) return startAgain(git, edition, route, words);
  switchTo(git, existing, [WORK_BRANCH]);
  return { branch: WORK_BRANCH, resumed: true };
}

async function startAgain(
  git: Git,
  edition: Edition,
  route: readonly Exercise[],
  words: readonly string[],
): Promise<Arrival> {
  const commit = await deriveRoute(git, edition, route);
  if (git.branch() !== WORK_BRANCH) {
    // Changes that were carried over from another branch would be swept away with the old route.
    refuseIfAny(changedFiles(git));
    switchTo(git, WORK_BRANCH, [WORK_BRANCH]);
  }
  const backup = takeBackup(git, `start ${words.join(' ')}`);
  git.run(['reset', '--quiet', '--hard', commit]);
  return { branch: WORK_BRANCH, resumed: false, backup };
}

function switchTo(git: Git, commit: string, args: readonly string[]): void {
  const differing = new Set(
    git.list(['diff', '-z', '--name-only', '--no-renames', 'HEAD', commit, '--']),
  );
  const untracked = git.list(['ls-files', '-z', '--others', '--exclude=node_modules']);
  refuseIfAny([...changedFiles(git), ...untracked].filter((path) => differing.has(path)));
  git.run(['switch', '--quiet', ...args]);
}

function changedFiles(git: Git): string[] {
  return git
    .list(['status', '-z', '--porcelain', '--no-renames', '--untracked-files=no'])
    .map((entry) => entry.slice(3));
}

function refuseIfAny(paths: readonly string[]): void {
  if (paths.length === 0) return;
  throw new Refusal(
    [
      'Uncommitted work is in the way:',
      ...paths.map((path) => `  ${path}`),
      'It has not been touched. Commit it, or set it aside with "git stash -u", then try again.',
    ].join('\n'),
  );
}
