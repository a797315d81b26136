// The course as it was when marking began, and how its model answers fare. No submitted code runs here.

import { join } from 'node:path';
import { Finding } from '../../course/advice';
import { Course, Exercise } from '../../course/course';
import { deriveStarter } from '../../course/starter';
import { modelAnswer } from '../../course/state';
import { failuresOf, Result } from '../../course/verdict';
import { closing, Guard } from '../../guard/guard';
import { specLimits } from '../../guard/limits';
import { ResultCache } from '../../specs/result-cache';
import { filesUnder, readIfThere, remove, writeWhole } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { problemView } from '../../specs/failure-view';
import { temporaryFolder } from '../../shared/temporary';
import { TYPE_ERRORS } from '../../specs/jobs';
import { Files, projectFiles, Snapshot, SPEC_FOLDERS } from '../../specs/snapshot';
import { Trials } from '../../specs/trial';

export class Reference {
  /** A copy, with the model answers in `src/`. */
  readonly root = temporaryFolder();
  private readonly cache: ResultCache;
  private readonly trials: Trials;
  private readonly starters = new Map<Exercise, Promise<string>>();
  private readonly forTypes = new Trials(this.root);
  private checker?: Guard;

  constructor(
    from: string,
    readonly course: Course,
    private readonly seed: number,
  ) {
    // Any other folder may hold submissions, or answers.
    const paths = [
      ...projectFiles(from).filter((path) => !path.includes('/')),
      ...[...SPEC_FOLDERS, 'exercises', 'workshop'].flatMap((folder) => filesUnder(from, folder)),
    ];
    const answers = course.exercises.map((one) => [one.source, modelAnswer(from, one)]);
    for (const [path, content] of new Snapshot(from, paths, Object.fromEntries(answers)).contents)
      writeWhole(join(this.root, path), content);
    this.cache = new ResultCache(this.root, false, null);
    this.trials = new Trials(this.root, { seed, cache: this.cache, isConfined: true });
  }

  read(path: string): string | undefined {
    return readIfThere(this.root, path);
  }

  starterOf(exercise: Exercise): Promise<string> {
    const starter =
      this.starters.get(exercise) ?? deriveStarter(exercise, this.read(exercise.source) ?? '');
    this.starters.set(exercise, starter);
    return starter;
  }

  /** From now on, a submission that has the same files need not run them. */
  resultOf(specs: Exercise): Promise<Result> {
    return this.trials.trial({ base: 'mine', specs });
  }

  /** If the specs cannot run at all here, every mark would be 0. */
  async refuseIfBroken(): Promise<void> {
    const failure = failuresOf(await this.resultOf(this.course.exercises[0])).find(
      ({ isOutsideSpecs }) => isOutsideSpecs,
    );
    if (failure)
      throw new Refusal(
        `Nothing was graded: the specs do not run, even on the model answers.\n${problemView(failure.problem)}`,
      );
  }

  /** Gives one submission a folder and children of its own. No other hears what they report. */
  confined<T>(work: (trials: Trials) => Promise<T>): Promise<T> {
    const cache = { recall: this.cache.recall.bind(this.cache), remember: () => undefined };
    return closing(new Trials(this.root, { seed: this.seed, cache, isConfined: true }), work);
  }

  /** The compiler only reads their code. */
  typeErrors(files: Files, only: readonly string[]): Promise<readonly Finding[]> {
    return this.forTypes.inFolder({ base: 'mine', files }, async (folder) => {
      this.checker ??= new Guard(folder);
      const outcome = await this.checker.run(TYPE_ERRORS, { only }, specLimits());
      return outcome.problem ? [] : outcome.value;
    });
  }

  async close(): Promise<void> {
    await this.checker?.close();
    await Promise.all([this.trials.close(), this.forTypes.close()]);
    remove(this.root);
  }
}
