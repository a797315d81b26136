// All that one command needs to work on a participant's folder. Each part starts when it is first used.
import { Finding } from '../course/advice';
import { Course, Exercise, loadCourse } from '../course/course';
import { findExercise } from '../course/names';
import { readState } from '../course/state';
import { currentOf, Verdict } from '../course/verdict';
import { closing } from '../guard/guard';
import { showActivity } from '../shared/print';
import { Refusal } from '../shared/refusal';
import { Plan } from '../specs/run-course';
import { SpecRunner } from '../specs/spec-runner';
import { Trials } from '../specs/trial';
import { runOwnFirst } from './test/own-first';
import { ResultCache } from '../specs/result-cache';
import { TypeChecker } from '../specs/types/type-checker';

interface Options {
  /** Trusts no result that an earlier command remembered. */
  readonly isAfresh?: boolean;
  readonly seed?: number;
}

export class Workspace {
  readonly cache: ResultCache;
  /** Runs specs on their files as they are. */
  readonly runner: SpecRunner;
  private loaded?: Course;
  private begun?: Trials;

  constructor(
    readonly root: string,
    { isAfresh, seed }: Options = {},
  ) {
    this.cache = new ResultCache(root, isAfresh ? false : undefined);
    this.runner = new SpecRunner(root, { cache: this.cache, seed });
  }

  get course(): Course {
    return (this.loaded ??= loadCourse(this.root));
  }

  get trials(): Trials {
    return (this.begun ??= new Trials(this.root, { cache: trialCache(this.root) }));
  }

  /** The files may be of another course by now. */
  forgetCourse(): void {
    this.loaded = undefined;
  }

  verdict(plan: Plan = {}): Promise<Verdict> {
    const onStart = ({ id }: Exercise): void => showActivity(`Running ${id}…`);
    return runOwnFirst(this.runner, this.course, { onStart, ...plan });
  }

  /** For a line about progress, which is better without them than not at all. */
  typeErrors(): Promise<readonly Finding[]> {
    const checker = new TypeChecker(this.root, this.cache);
    return closing(checker, () => checker.findings()).catch(() => []);
  }

  /** The exercise that `word` names or, without one, the current one. That is computed, never stored. */
  async exercise(word: string | undefined, command: string): Promise<Exercise> {
    const { course } = this;
    if (word !== undefined) return findExercise(course, word);
    const byName = `name an exercise: npm run kata ${command} ${course.exercises[0].number}`;
    if (!readState(this.root))
      throw new Refusal(`This is the finished course. Run "npm start" to begin, or ${byName}`);
    const current = currentOf(await this.verdict({ exercisesOnly: true }));
    if (!current) throw new Refusal(`Every exercise is green, so ${byName}`);
    return findExercise(course, current.id);
  }

  async endTrials(): Promise<void> {
    const trials = this.begun;
    this.begun = undefined;
    await trials?.close();
  }

  async close(): Promise<void> {
    await Promise.all([this.runner.close(), this.endTrials()]);
  }
}

export function inWorkspace<T>(
  root: string,
  work: (workspace: Workspace) => Promise<T>,
  options?: Options,
): Promise<T> {
  return closing(new Workspace(root, options), work);
}

/** Trials are many, and their red results long, so they have a note that no save has to write. */
export function trialCache(root: string): ResultCache {
  return new ResultCache(root, undefined, 'trials.json');
}
