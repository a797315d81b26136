// Puts a participant on their branch, at the start of a route or where they left off.

import { isDeepStrictEqual } from 'node:util';
import { Exercise } from '../course/course';
import { findRoute } from '../course/names';
import { readState, STATE_FILE } from '../course/state';
import { Refusal } from '../refusal';
import { Backup, takeBackup } from './backups';
import { deriveRoute } from './derive';
import { answersEditedIn, EditedAnswers } from './edited-answers';
import { courseAt, currentEdition, Edition, stateAt } from './edition';
import { Git } from './git';
import { LeftBehind } from './left-behind';
import { WORK_BRANCH } from './repository';
import { followsRoute, routeAt } from './route';
import { DERIVED_BRANCH, refreshStages, surveyStages } from './stages';
import { changedFiles, refuseIfInTheWay, switchTo } from './switching';
import { refuseIfUnfinished } from './unfinished';

export interface Arrival {
  readonly branch: string;
  readonly resumed: boolean;
  readonly isAssignment?: boolean;
  /** Of the route that this one replaces. */
  readonly backup?: Backup;
  readonly left?: LeftBehind;
  readonly edited?: EditedAnswers;
  /** Uncommitted changes to the finished course, which came along and are in no stage. */
  readonly carried?: readonly string[];
}

const COURSE_FOLDERS = ['src', 'features', 'test', 'exercises'];

/** With no `words`, any route will do: the one under way, the stage checked out, or the whole course. */
export async function enterWorkBranch(git: Git, words: readonly string[]): Promise<Arrival> {
  const here = git.branch();
  const isOnCourse = !stateAt(git, 'HEAD');
  if (!here || isOnCourse) refuseIfUnfinished(git);
  if (isOnCourse && readState(git.root))
    throw new Refusal(`The last commit has no ${STATE_FILE}. Commit that file, then try again.`);

  if (stateAt(git, 'HEAD')?.assignment) return stayInAssignment(git, words);

  const edition = currentEdition(git);
  const route = findRoute(edition.course, words);
  const suits = (name: string): boolean =>
    stateAt(git, name) !== undefined && (words.length === 0 || followsRoute(git, name, route));
  const isThere = here !== undefined && !DERIVED_BRANCH.test(here) && suits('HEAD');
  const hasStages = git.commitOf('refs/heads/stage/done') !== undefined;
  if (!(isThere && hasStages)) refreshStages(git, await surveyStages(git, edition));
  if (isThere) return { branch: here, resumed: true };

  refuseIfUnfinished(git);
  const arrival = await moveOver(git, { edition, route, words, suits });
  const isDerivedFromIt = stateAt(git, 'HEAD')?.course === edition.commit && !arrival.resumed;
  return {
    ...arrival,
    edited: isOnCourse || isDerivedFromIt ? answersEditedIn(git, edition) : undefined,
    carried: isOnCourse ? changedFiles(git, 'normal', COURSE_FOLDERS) : undefined,
  };
}

/** Its branch is the student's own, whatever it is called, and its route is the instructor's. */
function stayInAssignment(git: Git, words: readonly string[]): Arrival {
  const course = courseAt(git, 'HEAD');
  const route = routeAt(git, 'HEAD', course);
  if (words.length > 0 && !isDeepStrictEqual(findRoute(course, words), route)) {
    const ids = route.map(({ id }) => id).join(', ');
    throw new Refusal(`This is an assignment, so its route is set: ${ids}. Run "npm start".`);
  }
  const branch = git.branch();
  if (branch) return { branch, resumed: true, isAssignment: true };
  throw new Refusal(
    'You are on no branch. "git switch -" goes back; "git switch -c NAME" makes a branch here.',
  );
}

interface Wish {
  readonly edition: Edition;
  readonly route: readonly Exercise[];
  readonly words: readonly string[];
  /** Whether a commit is a participant's, and on the route that was asked for. */
  suits(name: string): boolean;
}

async function moveOver(git: Git, wish: Wish): Promise<Arrival> {
  const { edition, route, suits } = wish;
  const existing = git.commitOf(`refs/heads/${WORK_BRANCH}`);
  if (!existing) {
    const from = suits('HEAD') ? 'HEAD' : await deriveRoute(git, edition, route);
    const left = switchTo(git, from, ['--no-track', '--create', WORK_BRANCH, from]);
    return { branch: WORK_BRANCH, resumed: false, left };
  }
  if (!stateAt(git, existing)) {
    throw new Refusal(
      `The branch ${WORK_BRANCH} is not a kata: it has no ${STATE_FILE}. Rename it, then try again: git branch -m ${WORK_BRANCH} old-kata`,
    );
  }
  if (!suits(existing)) return startAgain(git, existing, wish);
  return { branch: WORK_BRANCH, resumed: true, left: switchTo(git, existing, [WORK_BRANCH]) };
}

async function startAgain(git: Git, old: string, wish: Wish): Promise<Arrival> {
  const commit = await deriveRoute(git, wish.edition, wish.route);
  let left: LeftBehind | undefined;
  if (git.branch() !== WORK_BRANCH) {
    // Changes that were carried over from another branch would be swept away with the old route.
    refuseIfInTheWay(git, changedFiles(git));
    left = switchTo(git, old, [WORK_BRANCH]);
  }
  const backup = takeBackup(git, `start ${wish.words.join(' ')}`);
  git.run(['reset', '--quiet', '--hard', commit]);
  return { branch: WORK_BRANCH, resumed: false, backup, left };
}
