// What the proofs share. Each yields what is wrong, so no news is good news.

import { Pickle } from '@cucumber/messages';
import { Course, earlierInTrack, Exercise } from '../../course/course';
import { parseFeature } from '../../course/feature';
import { allSpecs, Selection, selectionOf, SpecFiles, specsOf } from '../../course/specs';
import { deriveStarter } from '../../course/starter';
import { modelAnswer } from '../../course/state';
import { Failure, failuresOf, Result } from '../../course/verdict';
import { Guard } from '../../guard/guard';
import { RunCache } from '../../specs/memo';
import { TypeChecker } from '../../specs/types/type-checker';
import { readIfThere } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { Files, projectFiles } from '../../specs/snapshot';
import { Specs, Trials } from '../../specs/trial';

export type Faults = AsyncGenerator<string>;

type Suite = SpecFiles & { readonly selection?: Selection };

const MOST_FAILURES = 3;

export function describe({ title, at, problem }: Failure): string {
  return `"${title}" (${at.file}:${at.line ?? 1})\n${problem.message}`;
}

/** Tries things on the solved course, with some `files` in place of its own. */
export class Workbench {
  private readonly trials: Trials;
  private readonly starters = new Map<string, Promise<string>>();
  private checker?: TypeChecker;
  private guard?: Guard;

  constructor(
    readonly root: string,
    readonly course: Course,
    cache?: RunCache,
  ) {
    this.trials = new Trials(root, { cache });
  }

  /** A missing file is empty. */
  read(path: string): string {
    return readIfThere(this.root, path) ?? '';
  }

  scenariosOf(feature: string): readonly Pickle[] {
    return parseFeature(feature, this.read(feature)).pickles;
  }

  suiteOf(exercise: Exercise): Suite {
    return { ...specsOf(exercise, projectFiles(this.root)), selection: selectionOf(exercise) };
  }

  answerOf(exercise: Exercise): string {
    return modelAnswer(this.root, exercise);
  }

  async starterOf(exercise: Exercise): Promise<string> {
    const answer = this.answerOf(exercise);
    const starter = this.starters.get(exercise.id + answer) ?? deriveStarter(exercise, answer);
    this.starters.set(exercise.id + answer, starter);
    return starter;
  }

  /**
   * Blanks all that an exercise may not lean on, which is all but the earlier ones of its own track
   * that are no extras. One that yields no starter becomes an empty file: its own proof says why.
   */
  async blanksAround(exercise: Exercise): Promise<Files> {
    const earlier = earlierInTrack(this.course, exercise).filter(({ extra }) => !extra);
    const files: Record<string, string> = {};
    for (const other of this.course.exercises) {
      if (other === exercise || earlier.includes(other)) continue;
      files[other.source] = await this.starterOf(other).catch((error: unknown) => {
        if (error instanceof Refusal) return 'export {};\n';
        throw error;
      });
    }
    return files;
  }

  /** As for a participant, Jest runs only if the scenarios pass. */
  run(files: Files, specs: Specs): Promise<Result> {
    return this.trials.trial({ base: 'solved', files, specs });
  }

  /** The features, and then each test file. Any of these that loads none of `files` is remembered. */
  runApart(files: Files, { features, tests, selection }: Suite): Promise<Result[]> {
    const parts = [{ features, selection }, ...tests.map((test) => ({ tests: [test] }))];
    return Promise.all(parts.map((specs) => this.run(files, specs)));
  }

  /** The first few failures, less those that the solved course has too. */
  async newFailures(files: Files, suites: readonly Suite[]): Promise<Failure[]> {
    const results = await Promise.all(suites.map((suite) => this.runApart(files, suite)));
    const failures = results.flat().flatMap(failuresOf);
    const red = projectFiles(this.root).filter((path) =>
      failures.some(({ at }) => at.file === path),
    );
    const anyway = (await this.runApart({}, allSpecs(red))).flatMap(failuresOf);
    const isOld = ({ at, title }: Failure): boolean =>
      anyway.some((other) => other.at.file === at.file && other.title === title);
    return failures.filter((failure) => !isOld(failure)).slice(0, MOST_FAILURES);
  }

  /** The first type error in each version of a file. They lie side by side, and are checked at once. */
  async typeErrorsIn(
    source: string,
    versions: readonly string[],
    around: Files = {},
  ): Promise<(string | undefined)[]> {
    const paths = versions.map((_, n) => source.replace(/\.ts$/, `.version-${n}.ts`));
    const files = { ...around, ...Object.fromEntries(paths.map((path, n) => [path, versions[n]])) };
    const errors = await this.check(files, (checker) => checker.errors(paths));
    return paths.map((path) =>
      errors.find((error) => error.startsWith(path))?.replace(path, source),
    );
  }

  inFolder<T>(files: Files, work: (folder: string) => T | Promise<T>): Promise<T> {
    return this.trials.inFolder({ base: 'solved', files }, work);
  }

  check<T>(files: Files, work: (checker: TypeChecker) => Promise<T>): Promise<T> {
    return this.inFolder(files, (folder) => work((this.checker ??= new TypeChecker(folder))));
  }

  /** For a job that runs the course's code, but no specs. */
  guarded<T>(files: Files, work: (guard: Guard) => Promise<T>): Promise<T> {
    return this.inFolder(files, (folder) => work((this.guard ??= new Guard(folder))));
  }

  async close(): Promise<void> {
    await Promise.all([this.checker?.close(), this.guard?.close()]);
    await this.trials.close();
  }
}
