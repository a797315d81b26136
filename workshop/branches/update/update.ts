// Moves a branch to a newer course. A participant's branch, an assignment and a class's main differ
// only in which two trees the change runs between.

import { Course, Exercise } from '../../course/course';
import { STATE_FILE } from '../../course/state';
import { Refusal } from '../../shared/refusal';
import { Git } from '../git/git';
import { rejoinHistory } from '../git/shallow';
import { changedPaths, edited, entriesAt, Files, filtered } from '../git/trees';
import { deriveRoute } from '../stages/derive';
import { routeAt } from '../work/route';
import { baseOf, courseAt, Edition, editionAt, lastHandout, stateAt } from './edition';
import { commonBase, pastCourses, withoutEarlyWork } from './past-updates';
import { Intake, takeIn, TakenIn } from './take-in';

export interface Update extends TakenIn {
  /** The commit that has the new files, and is the merge's second parent. */
  readonly base: string;
  readonly added: readonly Exercise[];
}

/** Undefined if the branch has that course already, or a later one. */
export async function updateTo(git: Git, commit: string): Promise<Update | undefined> {
  const state = stateAt(git, 'HEAD');
  const plan = await (!state ? forClass : state.assignment ? forAssignment : forRoute)(git, commit);
  if (!plan) return undefined;
  const { base, added, sources } = plan;
  const past = [plan.before, ...pastCourses(git)];
  // The state file is always the course's, so theirs is taken for the one that they were given.
  const theirs = new Map([[STATE_FILE, entriesAt(git, 'HEAD').get(STATE_FILE)]]);
  const before = edited(plan.before, theirs);
  const done = takeIn(git, { before, after: entriesAt(git, base), sources, past }, base);
  rejoinHistory(git);
  return { ...done, base, added };
}

type Plan = (Pick<Intake, 'before' | 'sources'> & Pick<Update, 'base' | 'added'>) | undefined;

/** From their old derived tree to the new one. */
async function forRoute(git: Git, commit: string): Promise<Plan> {
  const [old, edition] = [editionAt(git, 'HEAD'), editionAt(git, commit)];
  if (old.commit === edition.commit || git.isAncestor(edition.commit, old.commit)) return undefined;
  const route = routeAt(git, 'HEAD', old.course);
  const added = edition.course.exercises.filter((exercise) => !has(old.course.exercises, exercise));
  const theirs = edition.course.exercises.filter((exercise) => has(route, exercise));
  const base = await deriveRoute(git, edition, [...theirs, ...added]);
  const before = await filesGiven(git, old, route, base);
  return { base, before, sources: sourcesOf(old.course, edition.course), added };
}

function forAssignment(git: Git, commit: string): Plan {
  if (!stateAt(git, commit)?.assignment)
    throw new Refusal('That is no assignment, and this is one, so nothing has changed.');
  // What a partner has pushed is work, which "git pull" brings. It shares a history with this branch.
  const base = lastHandout(git, commit) ?? (!git.ask(['merge-base', 'HEAD', commit]) && commit);
  const before = base && filesBefore(git, base);
  if (!base || !before) return undefined;
  const [old, course] = ['HEAD', base].map((name) => courseAt(git, name));
  const added = routeAt(git, base, course).filter((exercise) => !has(old.exercises, exercise));
  return { base, before, sources: sourcesOf(old, course), added };
}

/** The model answers are the instructor's to change, so they are merged like any other file. */
function forClass(git: Git, commit: string): Plan {
  const base = editionAt(git, commit).parent;
  if (!base) throw new Refusal('That branch has starters in it. Name the main of the release.');
  const before = filesBefore(git, base);
  return before && { base, before, sources: new Set(), added: [] };
}

/** Undefined if `base` has nothing new. */
function filesBefore(git: Git, base: string): Files | undefined {
  const before = commonBase(git, base);
  return changedPaths(git, before, base).length > 0 ? entriesAt(git, before) : undefined;
}

/** The files as the participant was given them. */
async function filesGiven(
  git: Git,
  old: Edition,
  route: readonly Exercise[],
  next: string,
): Promise<Files> {
  const base = baseOf(git, 'HEAD');
  if (old.parent) {
    // The base of a folder from a ZIP may hold early work, so the course itself is the better witness.
    // Only the base knows the starters as an older version of the tool derived them.
    const derived = await deriveRoute(git, old, route);
    const sources = sourcesOf(old.course);
    const starters = filtered(entriesAt(git, base ?? derived), (path) => sources.has(path));
    return edited(entriesAt(git, derived), starters);
  }
  if (base) return withoutEarlyWork(git, base, next);
  throw new Refusal(
    'This clone lacks the course that your work began from. Run "git fetch --unshallow", then try again.',
  );
}

/** By its file, so that an exercise is still the same one after the course is renumbered. */
function has(exercises: readonly Exercise[], { source }: Exercise): boolean {
  return exercises.some((exercise) => exercise.source === source);
}

function sourcesOf(...courses: Course[]): Set<string> {
  return new Set(courses.flatMap(({ exercises }) => exercises.map(({ source }) => source)));
}
