// Reads what a participant hands in: a folder as it is, or a branch of a clone.

import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Course, Exercise } from '../course/course';
import { parseState, STATE_FILE } from '../course/state';
import { Refusal } from '../refusal';
import { inTemporaryFolder } from '../temporary';
import { filesAt } from './commits';
import { Git } from './git';
import { routeAt } from './route';
import { entriesAt } from './trees';

export interface Submission {
  /** The text of the code in `src/`, by path. */
  readonly code: ReadonlyMap<string, string>;
  /** The exercises that the route had solved already. On main, that is all of them. */
  readonly given: readonly Exercise[];
  /** Those of the route that hold the model answer, letter for letter, as `skip` leaves it. */
  readonly copied: readonly Exercise[];
  /** Whether this is the finished course, and so nobody's work. */
  readonly isMain: boolean;
}

type Texts = ReadonlyMap<string, string>;

/** Throws if there is no kata there. Symbolic links count as missing files. */
export function readSubmission(course: Course, folder: string, ref?: string): Submission {
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new Refusal('There is no such folder.');
  return inTemporaryFolder((scratch) => {
    const git = mirrorOf(folder, scratch);
    const commit = ref === undefined ? git?.commitOf('HEAD') : commitIn(git, ref);
    const files = git && commit && ref !== undefined ? textsAt(git, commit) : textsIn(folder);
    if (!course.exercises.some(({ source }) => files.has(source)))
      throw new Refusal(`This is no kata: it has no ${course.exercises[0].source} or the like.`);
    const route = routeOf(course, files, git, commit);
    const isMain = !files.has(STATE_FILE) && files.has('exercises/course.json');
    const present = course.exercises.filter(({ source }) => files.has(source));
    return {
      code: new Map([...files].filter(([path]) => isCode(path, files))),
      given: present.filter((exercise) => isMain || !route.includes(exercise)),
      copied: present.filter(
        (exercise) =>
          route.includes(exercise) && files.get(exercise.source) === files.get(exercise.solution),
      ),
      isMain,
    };
  });
}

/** Leaves out what would change how the specs run: tests, mocks, settings and compiled twins. */
function isCode(path: string, files: Texts): boolean {
  const isStray = /\.(test|spec)\.\w+$|\/__mocks__\/|\/(package|[jt]sconfig)\.json$/.test(path);
  const isTwin = !path.endsWith('.ts') && files.has(path.replace(/\.\w+$/, '.ts'));
  return path.startsWith('src/') && !isStray && !isTwin;
}

function isWanted(path: string): boolean {
  return (
    path === STATE_FILE ||
    (/^(src|exercises)(\/(?!\.|node_modules\/)[^/\\\n]+)+$/.test(path) &&
      /\.(ts|js|json)$/.test(path))
  );
}

/** A clone has their objects and branches, and none of their hooks or config. */
function mirrorOf(folder: string, scratch: string): Git | undefined {
  const git = new Git(scratch);
  const options = ['--quiet', '--mirror', '--shared', '--template='];
  return git.ask(['clone', ...options, '--', folder, scratch]) === undefined ? undefined : git;
}

function commitIn(git: Git | undefined, ref: string): string {
  if (!git) throw new Refusal(`Git cannot read this as a repository, so it has no "${ref}".`);
  const commit = git.commitOf(ref) ?? git.commitOf(`origin/${ref}`);
  if (!commit) throw new Refusal(`There is no branch or commit "${ref}".`);
  return commit;
}

function textsAt(git: Git, commit: string): Texts {
  const paths = [...entriesAt(git, commit)]
    .filter(([path, { mode }]) => mode.startsWith('100') && isWanted(path))
    .map(([path]) => path);
  return paths.length > 0 ? filesAt(git, commit, paths) : new Map();
}

function textsIn(folder: string): Texts {
  const under = (path: string): string[] => {
    const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats?.isFile() && isWanted(path) ? [path] : [];
    return readdirSync(join(folder, path)).flatMap((name) => under(`${path}/${name}`));
  };
  const paths = [STATE_FILE, 'src', 'exercises'].flatMap(under);
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

/** The route only explains a grade, so where it cannot be told, the whole course is assumed. */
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
