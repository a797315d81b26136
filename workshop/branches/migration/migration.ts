// Migrates a branch that has its newest course already: one that version 0.1.0 updated, or one that
// pulled a partner's update while it had work of its own.

import { STATE_FILE } from '../../course/state';
import { readIfThere } from '../../shared/files';
import { backupsIn, currentWork } from '../backups/backups';
import { commonBase } from '../update/common-base';
import { baseOf, courseAt, stateAt } from '../update/edition';
import { Git } from '../git/git';
import { mergeLines, writeBlob } from '../update/merge-text';
import { PastUpdate, unmigratedUpdates, updatesIn } from '../update/past-updates';
import { Intake, settle } from '../update/settle';
import { takeIn, TakenIn } from '../update/take-in';
import { changedPaths, edited, Entry, Files, inDroppedFolder } from '../update/three-way';
import { entriesAt } from '../git/trees';

/** Version 0.1.0 wrote this above their version of an example that the course had changed too. */
const HALF_MERGED = /^ *# Your version\. The course changed this example too.*\n/gm;

export function needsMigrating(git: Git): boolean {
  const before = entriesAt(git, currentWork(git).files);
  const after = settle(git, before, intakeOf(git), () => false).files;
  return changedPaths({ before, after }).length > 0;
}

export function migrateBranch(git: Git): TakenIn {
  return takeIn(git, intakeOf(git));
}

/** The course before each update of the branch, newest first. */
export function pastCourses(git: Git): Files[] {
  return updatesIn(git).map((update) => courseBefore(git, update));
}

/** The branch must have had an update. */
function intakeOf(git: Git): Intake {
  const [last] = updatesIn(git);
  const course = entriesAt(git, (stateAt(git, 'HEAD') && baseOf(git, 'HEAD')) ?? last.base);
  const { standsOn, unwanted } = leftBy(git, unmigratedUpdates(git), course);
  const exercises = stateAt(git, 'HEAD') ? courseAt(git, last.base).exercises : [];
  const sources = new Set(exercises.map(({ source }) => source));
  for (const path of [...sources, STATE_FILE]) standsOn.delete(path);
  // With no common version they collide, and so the two sets of examples are taken apart.
  for (const path of standsOn.keys())
    if (path.endsWith('.feature') && readIfThere(git.root, path)?.match(HALF_MERGED))
      standsOn.set(path, undefined);
  const before = edited(course, standsOn);
  const prepare = (files: Files): Files => {
    const unmerged = [...standsOn].flatMap(([path, old]) => {
      const [mine, given] = [files.get(path), course.get(path)];
      return mine && given ? [[path, asWritten(git, mine, given, old)] as const] : [];
    });
    const untouched = unwanted.filter((path) => files.get(path)?.blob === course.get(path)?.blob);
    return edited(
      files,
      new Map([...unmerged, ...untouched.map((path) => [path, undefined] as const)]),
    );
  };
  return { before, after: course, course, past: pastCourses(git), sources, prepare };
}

interface LeftOver {
  /** The files that both sides had changed, each with the course's version that they began from. */
  readonly standsOn: Map<string, Entry | undefined>;
  /** The new files that were written into a folder which they had deleted. */
  readonly unwanted: string[];
}

function leftBy(git: Git, updates: readonly PastUpdate[], course: Files): LeftOver {
  const left: LeftOver = { standsOn: new Map(), unwanted: [] };
  for (const update of updates) {
    // Only the backup has what they had not committed.
    const backup = backupsIn(git).findLast(
      ({ before, ref }) => before === 'update' && git.commitOf(`${ref}^1`) === update.mine,
    );
    const [before, mine] = [courseBefore(git, update), entriesAt(git, backup?.ref ?? update.mine)];
    for (const path of changedPaths({ before, after: mine }))
      if (mine.has(path)) left.standsOn.set(path, before.get(path));
    left.unwanted.push(...[...course.keys()].filter(inDroppedFolder(mine, before)));
  }
  return left;
}

/** Their file with the course's change taken out again, so that it is merged by today's rules. */
function asWritten(git: Git, mine: Entry, given: Entry, old?: Entry): Entry {
  if (mine.blob === given.blob) return mine;
  if (old)
    return { ...mine, blob: mergeLines(git, [mine.blob, given.blob, old.blob]) ?? mine.blob };
  const text = git.bytes(['cat-file', 'blob', mine.blob]).toString();
  return text.match(HALF_MERGED)
    ? { ...mine, blob: writeBlob(git, text.replace(HALF_MERGED, '')) }
    : mine;
}

function courseBefore(git: Git, { mine, base }: PastUpdate): Files {
  const state = stateAt(git, mine);
  if (!state || state.assignment) return entriesAt(git, commonBase(git, base, mine));
  if (git.commitOf(state.course)) return entriesAt(git, state.course);
  // The base of a folder from a ZIP may hold early work, so a file that the course lacks may be theirs.
  const today = entriesAt(git, base);
  return new Map(
    [...entriesAt(git, baseOf(git, mine) ?? base)].filter(([path]) => today.has(path)),
  );
}
