// Reads what a participant hands in: a folder as it is, or a branch of a clone.

import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Course, Exercise } from '../../course/course';
import { parseState, STATE_FILE } from '../../course/state';
import { Refusal } from '../../shared/refusal';
import { inTemporaryFolder } from '../../shared/temporary';
import { textsAt } from '../../branches/git/commits';
import { baseOf, lastHandout } from '../../branches/update/edition';
import { Git } from '../../branches/git/git';
import { routeAt } from '../../branches/work/route';
import { DERIVED_BRANCH } from '../../branches/stages/stages';
import { entriesAt } from '../../branches/git/trees';

export type Texts = ReadonlyMap<string, string>;

export interface Submission {
  /** Their code, specs, hunts and copies of the model answers, by path, with LF line ends. */
  readonly files: Texts;
  /** Those of `src/` that the course's specs are run against. */
  readonly code: Texts;
  /** The exercises that it says were theirs to solve. */
  readonly route: readonly Exercise[];
  /** The exercises that the route had solved already. On main, that is all of them. */
  readonly given: readonly Exercise[];
  /** Whether this is the finished course, and so nobody's work. */
  readonly isMain: boolean;
  /** Why the route may be wrong. */
  readonly doubt?: string;
}

const FOLDERS = ['src', 'exercises', 'features', 'test', 'hunts'];

/** Throws if there is no kata there. Symbolic links count as missing files. */
export function readSubmission(course: Course, folder: string, ref?: string): Submission {
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new Refusal('There is no such folder.');
  return withMirror(folder, (mirror) => {
    if (ref !== undefined) {
      const git = repository(mirror);
      const commit = git.commitOf(ref) ?? git.commitOf(`origin/${ref}`);
      if (!commit) throw new Refusal(`There is no branch or commit "${ref}".`);
      return submissionOf(course, committed(git, commit), git, commit);
    }
    if (mirror instanceof Git)
      return submissionOf(course, textsIn(folder), mirror, mirror.commitOf('HEAD'));
    const doubt = `Only its files were read, so its route may be too long. ${mirror.message}`;
    const hasHistory = existsSync(join(folder, '.git'));
    return { ...submissionOf(course, textsIn(folder)), ...(hasHistory && { doubt }) };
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

function submissionOf(course: Course, texts: Texts, git?: Git, commit?: string): Submission {
  const files = new Map([...texts].map(([path, text]) => [path, text.replaceAll('\r\n', '\n')]));
  const present = course.exercises.filter(({ source }) => files.has(source));
  if (present.length === 0)
    throw new Refusal(`This is no kata: it has no ${course.exercises[0].source} or the like.`);
  const route = routeOf(course, files, git, commit);
  const isMain = !files.has(STATE_FILE) && files.has('exercises/course.json');
  return {
    files,
    code: new Map([...files].filter(([path]) => isCode(path, files))),
    route,
    given: present.filter((exercise) => isMain || !route.includes(exercise)),
    isMain,
  };
}

/** Leaves out what would change how the specs run: tests, mocks, settings and compiled twins. */
function isCode(path: string, files: Texts): boolean {
  const isStray = /\.(test|spec)\.\w+$|\/__mocks__\/|\/(package|[jt]sconfig)\.json$/.test(path);
  const isTwin = !path.endsWith('.ts') && files.has(path.replace(/\.\w+$/, '.ts'));
  return path.startsWith('src/') && !isStray && !isTwin;
}

function isWanted(path: string): boolean {
  const [top] = path.split('/');
  const isPlain = /^\w+(\/(?!\.|node_modules\/)[^/\\\n]+)+$/.test(path);
  return (
    path === STATE_FILE ||
    (FOLDERS.includes(top) && isPlain && /\.(ts|js|json|feature|txt|snap)$/.test(path))
  );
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

function committed(git: Git, commit: string): Texts {
  const paths = [...entriesAt(git, commit)]
    .filter(([path, { mode }]) => mode.startsWith('100') && isWanted(path))
    .map(([path]) => path);
  return textsAt(git, commit, paths);
}

function textsIn(folder: string): Texts {
  const under = (path: string): string[] => {
    const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats?.isFile() && isWanted(path) ? [path] : [];
    return readdirSync(join(folder, path)).flatMap((name) => under(`${path}/${name}`));
  };
  const paths = [STATE_FILE, ...FOLDERS].flatMap(under);
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

/** Where the route cannot be told, the whole course is assumed. */
function routeOf(course: Course, files: Texts, git?: Git, commit?: string): readonly Exercise[] {
  try {
    const { blanked } = parseState(files.get(STATE_FILE) ?? '');
    if (git && commit && git.fileAt(commit, STATE_FILE)) return routeAt(git, commit, course);
    return course.exercises.filter(({ id }) => blanked.includes(id));
  } catch (error) {
    if (error instanceof Refusal) return course.exercises;
    throw error;
  }
}
