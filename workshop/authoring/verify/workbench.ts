import { Course, Exercise } from '../../course/course';
import { allSpecs } from '../../course/specs';
import { deriveStarter } from '../../course/starter';
import { modelAnswer } from '../../course/state';
import { Failure, failuresOf } from '../../course/verdict';
import { Refusal } from '../../refusal';
import { Sandbox } from '../../specs/sandbox';
import { Snapshot } from '../../specs/snapshot';
import { SpecRunner } from '../../specs/spec-runner';
import { TypeChecker } from '../../practice/type-check';

/** A sandbox in which any exercise can be made solved, blank or something else. */
export class Workbench {
  readonly sandbox: Sandbox;
  readonly runner: SpecRunner;
  readonly types: TypeChecker;
  private readonly starters = new Map<Exercise, string>();

  constructor(
    readonly root: string,
    readonly course: Course,
  ) {
    this.sandbox = new Sandbox(root);
    this.runner = this.sandbox.runner({ thorough: true });
    this.types = new TypeChecker(this.sandbox.root);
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
   * Solves some exercises and blanks the rest. One whose answer is missing, or yields no starter,
   * becomes an empty file: its own proof says why.
   */
  async arrange(isSolved: (exercise: Exercise) => boolean): Promise<void> {
    for (const exercise of this.course.exercises) {
      let text = 'export {};\n';
      try {
        text = isSolved(exercise) ? this.answerOf(exercise) : await this.starterOf(exercise);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      this.sandbox.write(exercise.source, text);
    }
  }

  /** Leaves out the failures that the solved course has too, and leaves the bench solved if it had to look. */
  async unlessRedAnyway(failures: readonly Failure[]): Promise<Failure[]> {
    if (failures.length === 0) return [];
    await this.arrange(() => true);
    const files = new Snapshot(this.sandbox.root).paths.filter((path) =>
      failures.some(({ at }) => at.file === path),
    );
    const anyway = failuresOf(await this.runner.specs('solved', allSpecs(files)));
    return failures.filter(
      ({ at, title }) =>
        !anyway.some((other) => other.at.file === at.file && other.title === title),
    );
  }

  /** Puts `text` in the place of an exercise's file, and returns its first type error, if any. */
  async put({ source }: Exercise, text: string): Promise<string | undefined> {
    this.sandbox.write(source, text);
    return (await this.types.errors([source])).at(0);
  }

  async close(): Promise<void> {
    await this.types.close();
    await this.sandbox.close();
  }
}
