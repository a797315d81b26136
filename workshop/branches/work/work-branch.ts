// Puts a participant on their branch: a new one at the start of a route, or where they left off.

import { isDeepStrictEqual } from 'node:util';
import { findRoute } from '../../course/names';
import { readState, STATE_FILE } from '../../course/state';
import { Refusal } from '../../shared/refusal';
import { kata } from '../../shared/text';
import { deriveRoute } from '../stages/derive';
import { answersEditedIn, EditedAnswers, Examiner, refuseIfAnswersFail } from './edited-answers';
import { baseOf, courseAt, currentEdition, Edition, stateAt } from '../update/edition';
import { Git } from '../git/git';
import { leaveFor, LeftBehind } from './left-behind';
import { WORK_BRANCH } from '../git/repository';
import { routeAt } from './route';
import { DERIVED_BRANCH } from '../stages/stages';
import { changedFiles, checkOut } from './switching';
import { refuseIfUnfinished } from '../git/unfinished';

export interface Arrival {
  readonly branch: string;
  readonly resumed: boolean;
  readonly isAssignment?: boolean;
  readonly left?: LeftBehind;
  readonly edited?: EditedAnswers;
  /** Uncommitted changes to the finished course, which came along and are in no starter. */
  readonly carried?: readonly string[];
}

const COURSE_FOLDERS = ['src', 'features', 'test', 'exercises'];

/** `words` are the route of a new branch. One that holds work is left for `addRoute`. */
export async function enterWorkBranch(
  git: Git,
  words: readonly string[],
  examiner?: Examiner,
): Promise<Arrival> {
  const here = git.branch();
  const state = stateAt(git, 'HEAD');
  const isThere = state && here && (state.assignment || !DERIVED_BRANCH.test(here));
  if (!isThere) refuseIfUnfinished(git);
  if (!state && readState(git.root))
    throw new Refusal(`The last commit has no ${STATE_FILE}. Commit that file, then try again.`);
  if (state?.assignment) return stayInAssignment(git, words);

  const existing = git.commitOf(isThere ? 'HEAD' : `refs/heads/${WORK_BRANCH}`);
  if (existing) refuseIfUnfit(git, existing, words);
  if (isThere) return { branch: here, resumed: true };

  const edition = currentEdition(git);
  const edited = answersEditedIn(git, edition);
  if (edited && examiner && !existing && !state) await refuseIfAnswersFail(edited, examiner);
  const commit = existing ?? (await beginning(git, edition, words));
  const where = existing ? [WORK_BRANCH] : ['--no-track', '--create', WORK_BRANCH, commit];
  const left = checkOut(git, 'start', commit, () => {
    const left = leaveFor(git, commit);
    git.run(['switch', '--quiet', ...where]);
    return left;
  });
  const isDerivedFromIt = !existing && stateAt(git, 'HEAD')?.course === edition.commit;
  return {
    branch: WORK_BRANCH,
    resumed: existing !== undefined,
    left,
    edited: !state || isDerivedFromIt ? edited : undefined,
    carried: state ? undefined : changedFiles(git, 'normal', COURSE_FOLDERS),
  };
}

/** A new branch begins at the stage that is checked out, if that holds work or no route is named. */
async function beginning(git: Git, edition: Edition, words: readonly string[]): Promise<string> {
  const route = findRoute(edition.course, words);
  const hasWork = (): boolean =>
    baseOf(git, 'HEAD') !== git.commitOf('HEAD') || changedFiles(git).length > 0;
  const isHere = stateAt(git, 'HEAD') && (words.length === 0 || hasWork());
  return isHere ? 'HEAD' : deriveRoute(git, edition, route);
}

function refuseIfUnfit(git: Git, commit: string, words: readonly string[]): void {
  if (!stateAt(git, commit)) {
    throw new Refusal(
      `The branch ${WORK_BRANCH} is not a kata: it has no ${STATE_FILE}. Rename it, then try again: git branch -m ${WORK_BRANCH} old-kata`,
    );
  }
  try {
    if (words.length > 0) findRoute(courseAt(git, commit), words);
  } catch {
    // This refuses a word that no course here knows.
    findRoute(currentEdition(git).course, words);
    throw new Refusal(
      `Only a newer course than your branch's has that route. Run "npm start", then "${kata('update main')}", and try again.`,
    );
  }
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
