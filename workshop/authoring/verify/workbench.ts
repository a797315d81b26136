import { Course, Exercise } from '../../course/course';
import { deriveStarter } from '../../course/starter';
import { modelAnswer } from '../../course/state';
import { Sandbox } from '../../specs/sandbox';
import { SpecRunner } from '../../specs/spec-runner';
import { TypeChecker } from '../../practice/type-check';

/** A sandbox in which any exercise can be made solved, blank or something else. */
export class Workbench {
  readonly sandbox: Sandbox;
  readonly runner: SpecRunner;
  private readonly types: TypeChecker;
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

  /** Solves some exercises and blanks the rest. */
  async arrange(isSolved: (exercise: Exercise) => boolean): Promise<void> {
    for (const exercise of this.course.exercises) {
      this.sandbox.write(
        exercise.source,
        isSolved(exercise) ? this.answerOf(exercise) : await this.starterOf(exercise),
      );
    }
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
