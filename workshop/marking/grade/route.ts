// What a submission is marked out of. A student can edit .kata.json, so that is the last witness.

import { Git } from '../../branches/git/git';
import { baseOf, lastHandout } from '../../branches/update/edition';
import { routeAt } from '../../branches/work/route';
import { Course, Exercise } from '../../course/course';
import { parseState, STATE_FILE } from '../../course/state';
import { unlessRefused } from '../../shared/refusal';
import { Assigned } from '../assignment/record';

/** What a submission shows of its route. */
export interface Claim {
  readonly route: readonly Exercise[];
  /** The commit of the course that it says it came from. */
  readonly course?: string;
  /** Whether the route is that of a commit which they were given. */
  readonly isFromHistory?: boolean;
}

/** Where the route cannot be told, the whole course is assumed. */
export function claimOf(course: Course, stateFile = '', git?: Git, commit?: string): Claim {
  const inHistory = git && commit && unlessRefused(() => claimAt(course, git, commit));
  const state = unlessRefused(() => parseState(stateFile));
  const route = course.exercises.filter(({ id }) => state?.blanked.includes(id) ?? true);
  return inHistory || { route, course: state?.course };
}

/** The shortest route that was handed out from that commit and has all that they claim. */
export function recordedRoute(
  { exercises }: Course,
  { route, course }: Claim,
  record: readonly Assigned[],
): Exercise[] | undefined {
  return record
    .filter((one) => one.course === course && route.every(({ id }) => one.route.includes(id)))
    .map((one) => exercises.filter(({ id }) => one.route.includes(id)))
    .sort((a, b) => a.length - b.length)
    .at(0);
}

function claimAt(course: Course, git: Git, commit: string): Claim | undefined {
  if (git.fileAt(commit, STATE_FILE) === undefined) return undefined;
  const given =
    lastHandout(git, commit) ??
    unlessRefused(() => baseOf(git, commit)) ??
    // A host squashes a template into one commit of its own.
    git.run(['rev-list', '--reverse', commit, '--', STATE_FILE]).split('\n')[0];
  return {
    route: routeAt(git, given, course),
    course: parseState(git.fileAt(given, STATE_FILE) ?? '').course,
    isFromHistory: true,
  };
}
