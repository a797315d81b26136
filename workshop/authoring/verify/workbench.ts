import { Course, earlierInTrack, Exercise } from '../../course/course';
import { allSpecs, selectionOf, specsOf } from '../../course/specs';
import { deriveStarter } from '../../course/starter';
import { modelAnswer } from '../../course/state';
import { Failure, failuresOf, Result, resultOf } from '../../course/verdict';
import { TypeChecker } from '../../learn/test/type-check';
import { Refusal } from '../../shared/refusal';
import { Files, projectFiles } from '../../specs/snapshot';
import { RunCache } from '../../specs/spec-runner';
import { Specs, Trials } from '../../specs/trial';

/** Tries things on the solved course, with some `files` in place of its own. */
export class Workbench {
  private readonly trials: Trials;
  private readonly starters = new Map<Exercise, string>();
  private checker?: TypeChecker;

  constructor(
    readonly root: string,
    readonly course: Course,
    cache?: RunCache,
  ) {
    this.trials = new Trials(root, { thorough: true, cache });
  }

  answerOf(exercise: Exercise): string {
    return modelAnswer(this.root, exercise);
  }

  async starterOf(exercise: Exercise): Promise<string> {
    const starter =
      this.starters.get(exercise) ?? (await deriveStarter(exercise, this.answerOf(exercise)));
    this.starters.set(exercise, starter);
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

  run(files: Files, specs: Specs): Promise<Result> {
    return this.trials.trial({ base: 'solved', files, specs });
  }

  /** An exercise's two kinds of spec, each remembered by itself: many proofs change neither. */
  async exercise(files: Files, exercise: Exercise): Promise<Result> {
    const { features, tests } = specsOf(exercise, projectFiles(this.root));
    const { scenarios } = await this.run(files, { features, selection: selectionOf(exercise) });
    return resultOf(exercise.id, scenarios, (await this.run(files, { tests })).tests);
  }

  inFolder<T>(files: Files, work: (folder: string) => T | Promise<T>): Promise<T> {
    return this.trials.inFolder({ base: 'solved', files }, work);
  }

  /** Those of one file; by default, of all. */
  typeErrors(files: Files, only?: string): Promise<readonly string[]> {
    return this.check(files, (checker) => checker.errors(only ? [only] : undefined));
  }

  check<T>(files: Files, work: (checker: TypeChecker) => Promise<T>): Promise<T> {
    return this.inFolder(files, (folder) => work((this.checker ??= new TypeChecker(folder))));
  }

  /** Leaves out the failures that the solved course has too. */
  async unlessRedAnyway(failures: readonly Failure[]): Promise<Failure[]> {
    if (failures.length === 0) return [];
    const red = projectFiles(this.root).filter((path) =>
      failures.some(({ at }) => at.file === path),
    );
    const anyway = failuresOf(await this.run({}, allSpecs(red)));
    return failures.filter(
      ({ at, title }) =>
        !anyway.some((other) => other.at.file === at.file && other.title === title),
    );
  }

  async close(): Promise<void> {
    await this.checker?.close();
    await this.trials.close();
  }
}
