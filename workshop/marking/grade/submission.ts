// Reads what a participant hands in: a folder as it is, or a branch of a clone.

import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '../../branches/git/git';
import { Texts } from '../../branches/migration/work';
import { DERIVED_BRANCH } from '../../branches/stages/stages';
import { baseOf, lastHandout } from '../../branches/update/edition';
import { Course } from '../../course/course';
import { COURSE_FILE } from '../../course/settings';
import { STATE_FILE } from '../../course/state';
import { Refusal } from '../../shared/refusal';
import { inTemporaryFolder } from '../../shared/temporary';
import { messageOf } from '../../shared/text';
import { Claim, claimOf } from './route';
import { codeOn, commitShelf, folderShelf, Shelf } from './shelf';

export interface Submission {
  /** Their specs, hunts, code and copies of the model answers, by path, with LF line ends. */
  readonly files: Texts;
  /** What the course's specs are run against, as it was saved. */
  readonly code: Texts;
  /** What that code uses and is not given. */
  readonly leftOut: readonly string[];
  readonly claim: Claim;
  /** Whether this is the finished course, and so nobody's work. */
  readonly isMain: boolean;
  /** Why the route may be wrong. */
  readonly doubt?: string;
}

export interface Entrant {
  readonly name: string;
  /** Or why there is none. */
  readonly submission: Submission | string;
}

const WANTED =
  /^(src|exercises|features|test|hunts)\/(?!(.*\/)?\.).*\.(ts|js|json|feature|txt|csv|snap)$/;

/** One for each of `refs`; by default, for a folder's files or each participant's branch of a bare repository. */
export function entrantsIn(
  course: Course,
  folder: string,
  name: string,
  refs?: readonly string[],
): Entrant[] {
  return inTemporaryFolder((scratch) => {
    const mirror = orReason(() => mirrorOf(folder, scratch));
    const entrant = (name: string, ref?: string): Entrant => ({
      name,
      submission: orReason(() => readSubmission(course, folder, mirror, ref)),
    });
    const isBare = ['HEAD', 'objects', 'refs'].every((part) => existsSync(join(folder, part)));
    if (refs ? refs.length === 1 : !isBare) return [entrant(name, refs?.[0])];
    const branches =
      refs ?? (typeof mirror === 'string' ? mirror : orReason(() => branchesIn(mirror)));
    if (typeof branches === 'string') return [{ name, submission: branches }];
    return branches.map((ref) => entrant(`${name}:${ref}`, ref));
  });
}

/** Without a `mirror`, there is the reason. Symbolic links count as missing files. */
function readSubmission(
  course: Course,
  folder: string,
  mirror: Git | string,
  ref?: string,
): Submission {
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new Refusal('There is no such folder.');
  if (typeof mirror === 'string') {
    if (ref !== undefined) throw new Refusal(mirror);
    const doubt = `Only its files were read, so its route may be too long. ${mirror}`;
    const hasHistory = existsSync(join(folder, '.git'));
    return { ...submissionOf(course, folderShelf(folder)), ...(hasHistory && { doubt }) };
  }
  if (ref === undefined)
    return submissionOf(course, folderShelf(folder), mirror, mirror.commitOf('HEAD'));
  const commit = mirror.commitOf(ref) ?? mirror.commitOf(`origin/${ref}`);
  if (!commit) throw new Refusal(`There is no branch or commit "${ref}".`);
  return submissionOf(course, commitShelf(mirror, commit), mirror, commit);
}

function branchesIn(git: Git): string[] {
  const branches = git
    .run(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads'])
    .split('\n')
    .filter((name) => name !== '' && isParticipants(git, name));
  if (branches.length > 0) return branches;
  throw new Refusal("No participant's branch has been pushed to this repository.");
}

/** A branch under a name of their own counts even with no commit on it: that is a mark of 0. */
function isParticipants(git: Git, name: string): boolean {
  const ref = `refs/heads/${name}`;
  if (git.fileAt(ref, STATE_FILE) === undefined) return false;
  const commit = git.commitOf(ref);
  if (DERIVED_BRANCH.test(name)) return baseOf(git, ref) !== commit;
  return name !== git.branch() || lastHandout(git, ref) !== commit;
}

function submissionOf(course: Course, shelf: Shelf, git?: Git, commit?: string): Submission {
  const texts = shelf.read(shelf.paths.filter((path) => path === STATE_FILE || WANTED.test(path)));
  if (!course.exercises.some(({ source }) => texts.has(source)))
    throw new Refusal(`This is no kata: it has no ${course.exercises[0].source} or the like.`);
  const { code, leftOut } = codeOn(shelf);
  const files = [...texts, ...code].map(
    ([path, text]) => [path, text.replaceAll('\r\n', '\n')] as const,
  );
  return {
    files: new Map(files),
    code,
    leftOut,
    claim: claimOf(course, texts.get(STATE_FILE), git, commit),
    isMain: !texts.has(STATE_FILE) && texts.has(COURSE_FILE),
  };
}

/** A clone has their objects and branches, and none of their hooks or config. */
function mirrorOf(folder: string, scratch: string): Git {
  const git = new Git(scratch);
  try {
    // As .git, because with safe.bareRepository=explicit git will not run inside a bare folder.
    git.run(['clone', '--quiet', '--mirror', '--shared', '--template=', '--', folder, '.git']);
    return git;
  } catch (error) {
    throw new Refusal(`Git cannot read this as a repository. ${messageOf(error)}`);
  }
}

function orReason<T>(read: () => T): T | string {
  try {
    return read();
  } catch (error) {
    return messageOf(error);
  }
}
