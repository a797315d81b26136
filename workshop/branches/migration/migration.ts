// Migrates a branch that has its newest course already: one that version 0.1.0 updated, or one that
// pulled a partner's update while it had work of its own.

import { STATE_FILE } from '../../course/state';
import { readIfThere } from '../../shared/files';
import { backupsIn, currentWork } from '../backups/backups';
import { Git } from '../git/git';
import { edited, editsBetween, entriesAt, Entry, Files, readBlobs, writeBlob } from '../git/trees';
import { baseOf, courseAt, stateAt } from '../update/edition';
import { mergeLines } from '../update/merge-text';
import { courseBefore, pastCourses, unmigratedUpdates, updatesIn } from '../update/past-updates';
import { Intake, settle, takeIn, TakenIn } from '../update/take-in';
import { inDroppedFolder } from '../update/three-way';

/** Version 0.1.0 wrote this above their version of an example that the course had changed too. */
const HALF_MERGED = /^ *# Your version\. The course changed this example too.*\n/gm;

export function needsMigrating(git: Git): boolean {
  const folder = entriesAt(git, currentWork(git).files);
  return settle(git, folder, intakeOf(git), () => false).edits.size > 0;
}

export function migrateBranch(git: Git): TakenIn {
  return takeIn(git, intakeOf(git));
}

/** The branch must have had an update. */
function intakeOf(git: Git): Intake {
  const [last] = updatesIn(git);
  const course = entriesAt(git, baseOf(git, 'HEAD') ?? last.base);
  const { standsOn, unwanted } = leftByOldUpdates(git, course);
  const exercises = stateAt(git, 'HEAD') ? courseAt(git, last.base).exercises : [];
  const sources = new Set(exercises.map(({ source }) => source));
  for (const path of [...sources, STATE_FILE]) standsOn.delete(path);
  // With no common version they collide, and so the two sets of examples are taken apart.
  for (const path of standsOn.keys())
    if (path.endsWith('.feature') && readIfThere(git.root, path)?.match(HALF_MERGED))
      standsOn.set(path, undefined);
  const before = edited(course, standsOn);
  const prepare = (files: Files): Files => {
    const prepared = new Map(files);
    for (const [path, old] of standsOn) {
      const [mine, given] = [files.get(path), course.get(path)];
      if (mine && given) prepared.set(path, { ...mine, blob: asWritten(git, mine, given, old) });
    }
    for (const path of unwanted)
      if (files.get(path)?.blob === course.get(path)?.blob) prepared.delete(path);
    return prepared;
  };
  return { before, after: course, past: pastCourses(git), sources, prepare };
}

interface LeftOver {
  /** The files that both sides had changed, each with the course's version that they began from. */
  readonly standsOn: Map<string, Entry | undefined>;
  /** The new files that were written into a folder which they had deleted. */
  readonly unwanted: string[];
}

function leftByOldUpdates(git: Git, course: Files): LeftOver {
  const left: LeftOver = { standsOn: new Map(), unwanted: [] };
  for (const update of unmigratedUpdates(git)) {
    // Only the backup has what they had not committed.
    const backup = backupsIn(git).findLast(
      ({ before, parents }) => before === 'update' && parents[0] === update.mine,
    );
    const [before, mine] = [courseBefore(git, update), entriesAt(git, backup?.ref ?? update.mine)];
    for (const [path, entry] of editsBetween(before, mine))
      if (entry) left.standsOn.set(path, before.get(path));
    left.unwanted.push(...[...course.keys()].filter(inDroppedFolder(mine, before)));
  }
  return left;
}

/** Their file with the course's change taken out again, so that it is merged by today's rules. */
function asWritten(git: Git, mine: Entry, given: Entry, old?: Entry): string {
  if (mine.blob === given.blob) return mine.blob;
  if (old) {
    const unmerged = mergeLines(git, readBlobs(git, [mine.blob, given.blob, old.blob]));
    return unmerged ? writeBlob(git, unmerged) : mine.blob;
  }
  const [text] = readBlobs(git, [mine.blob]).map(String);
  return text.match(HALF_MERGED) ? writeBlob(git, text.replace(HALF_MERGED, '')) : mine.blob;
}
