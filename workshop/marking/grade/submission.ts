// Reads what a participant hands in: a folder as it is, or a branch of a clone.

import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '../../branches/git/git';
import { DERIVED_BRANCH } from '../../branches/stages/stages';
import { baseOf, lastHandout } from '../../branches/update/edition';
import { Course } from '../../course/course';
import { COURSE_FILE } from '../../course/settings';
import { STATE_FILE } from '../../course/state';
import { Refusal } from '../../shared/refusal';
import { inTemporaryFolder } from '../../shared/temporary';
import { Claim, claimOf } from './route';
import { codeOn, commitShelf, folderShelf, Shelf, Texts } from './shelf';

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

const WANTED =
  /^(src|exercises|features|test|hunts)\/(?!(.*\/)?\.).*\.(ts|js|json|feature|txt|csv|snap)$/;

/** Throws if there is no kata there. Symbolic links count as missing files. */
export function readSubmission(course: Course, folder: string, ref?: string): Submission {
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new Refusal('There is no such folder.');
  return withMirror(folder, (mirror) => {
    if (ref !== undefined) {
      const git = repository(mirror);
      const commit = git.commitOf(ref) ?? git.commitOf(`origin/${ref}`);
      if (!commit) throw new Refusal(`There is no branch or commit "${ref}".`);
      return submissionOf(course, commitShelf(git, commit), git, commit);
    }
    if (mirror instanceof Git)
      return submissionOf(course, folderShelf(folder), mirror, mirror.commitOf('HEAD'));
    const doubt = `Only its files were read, so its route may be too long. ${mirror.message}`;
    const hasHistory = existsSync(join(folder, '.git'));
    return { ...submissionOf(course, folderShelf(folder)), ...(hasHistory && { doubt }) };
  });
}

/** The participants' branches in a bare repository. Undefined for any other folder. */
export function branchesIn(folder: string): string[] | undefined {
  if (!['HEAD', 'objects', 'refs'].every((name) => existsSync(join(folder, name))))
    return undefined;
  return withMirror(folder, (mirror) => {
    const git = repository(mirror);
    const branches = git
      .run(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads'])
      .split('\n')
      .filter((name) => name !== '' && isParticipants(git, name));
    if (branches.length > 0) return branches;
    throw new Refusal("No participant's branch has been pushed to this repository.");
  });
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
function withMirror<T>(folder: string, work: (mirror: Git | Refusal) => T): T {
  return inTemporaryFolder((scratch) => {
    const git = new Git(scratch);
    try {
      // As .git, because with safe.bareRepository=explicit git will not run inside a bare folder.
      git.run(['clone', '--quiet', '--mirror', '--shared', '--template=', '--', folder, '.git']);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return work(new Refusal(`Git cannot read this as a repository. ${error.message}`));
    }
    return work(git);
  });
}

function repository(mirror: Git | Refusal): Git {
  if (mirror instanceof Git) return mirror;
  throw mirror;
}
