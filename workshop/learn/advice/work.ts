// A participant's files, and which of them they wrote or changed.

import { join, posix } from 'node:path';
import { baseOf } from '../../branches/update/edition';
import { Git } from '../../branches/git/git';
import { gitFolder } from '../../branches/work/notes';
import { Course, Exercise } from '../../course/course';
import { Mistake, mistakesOf } from '../../course/mistakes';
import { isTheirOwn } from '../../course/specs';
import { readState } from '../../course/state';
import { filesUnder, readIfThere } from '../../shared/files';
import { Source } from './source';

/** What git said of a file, which is asked again only once the file has changed. */
const remembered = new Map<string, { text?: string; given?: string }>();

export class Work {
  private readonly sources = new Map<string, Source>();
  private readonly git: Git;
  private base?: string;

  constructor(
    readonly root: string,
    readonly course: Course,
  ) {
    this.git = new Git(root);
  }

  read(path: string): string | undefined {
    return readIfThere(this.root, path)?.replaceAll('\r\n', '\n');
  }

  source(path: string): Source {
    const source = this.sources.get(path) ?? new Source(path, this.read(path) ?? '');
    this.sources.set(path, source);
    return source;
  }

  /** The files of `src/` that `path` might import: those beside it, then those of no track. */
  sourcesNear(path: string): Source[] {
    const tracks = this.course.tracks.map(({ name }) => `src/${name}`);
    const files = filesUnder(this.root, 'src').filter(
      (file) => file !== path && /(?<!\.test|\.spec)\.ts$/.test(file),
    );
    return [
      ...files.filter((file) => posix.dirname(file) === posix.dirname(path)),
      ...files.filter((file) => !tracks.includes(posix.dirname(file))),
    ].map((file) => this.source(file));
  }

  exerciseAt(path: string): Exercise | undefined {
    return this.course.exercises.find(({ source }) => source === path);
  }

  mistakesOf(exercise: Exercise): Mistake[] {
    return mistakesOf(this.root, exercise);
  }

  /** Whether the participant wrote or changed the file. */
  isTheirs(path: string): boolean {
    const text = this.read(path);
    if (text === undefined) return false;
    const exercise = this.exerciseAt(path);
    // On main, every exercise is its author's.
    return text !== (exercise ? this.read(exercise.solution) : this.asGiven(path));
  }

  /** Whether the participant wrote or changed any of `count` lines, from `line` on. */
  areTheirLines(path: string, line = 1, count = 1): boolean {
    const [text = '', given] = [this.read(path), this.asGiven(path)];
    if (given === undefined || given === text) return given === undefined && text !== '';
    const bare = (lines: readonly string[]): string =>
      `\n${lines.map((one) => one.trim()).join('\n')}\n`;
    return !bare(given.split('\n')).includes(
      bare(text.split('\n').slice(line - 1, line - 1 + count)),
    );
  }

  /** The file as the course has it, solved. An assignment has no such thing for its exercises. */
  modelOf(path: string): string | undefined {
    const exercise = this.exerciseAt(path);
    return exercise && readState(this.root) ? this.read(exercise.solution) : this.asGiven(path);
  }

  /** The given files of `src/` that the participant has changed. */
  changedGivenCode(): string[] {
    if (!gitFolder(this.root)) return [];
    const options = ['-z', '--name-only', '--no-renames', '--diff-filter=M'];
    const paths = this.git.ask(['diff-index', ...options, this.baseCommit(), '--', 'src']) ?? '';
    return paths
      .split('\0')
      .filter((path) => path && !this.exerciseAt(path) && this.isTheirs(path));
  }

  /** Undefined for a new file. Without git, only its name can tell that. */
  private asGiven(path: string): string | undefined {
    const [key, text] = [join(this.root, path), this.read(path)];
    if (!gitFolder(this.root)) return isTheirOwn(path) ? undefined : text;
    const known = remembered.get(key);
    if (known && known.text === text) return known.given;
    const given = this.git.fileAt(this.baseCommit(), path)?.replaceAll('\r\n', '\n');
    remembered.set(key, { text, given });
    return given;
  }

  private baseCommit(): string {
    return (this.base ??= baseOf(this.git, 'HEAD') ?? 'HEAD');
  }
}
