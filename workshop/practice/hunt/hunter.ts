import { join } from 'node:path';
import pLimit from 'p-limit';
import { Course, Exercise } from '../../course/course';
import { parseFeature } from '../../course/feature';
import { MistakeResult } from '../../course/hunt-result';
import { applyEdits, huntedMistakes } from '../../course/mistakes';
import { modelAnswer } from '../../course/state';
import { Run } from '../../course/verdict';
import { readIfThere } from '../../files';
import { closing, Guard } from '../../guard/guard';
import { specLimits } from '../../guard/limits';
import { Refusal } from '../../refusal';
import type { Phrase } from '../../specs/cucumber/phrases';
import { PHRASES } from '../../specs/jobs';
import { Sandbox } from '../../specs/sandbox';
import { SpecRunner } from '../../specs/spec-runner';
import { solvedSandbox } from '../solved-sandbox';
import { sheetPath } from './sheet';

/** A sandbox with the model answers in it, which stays warm from one sheet to the next. */
export class Hunter {
  private readonly sandbox: Sandbox;
  private readonly runner: SpecRunner;
  private readonly inTurn = pLimit(1);
  private isClosed = false;

  constructor(
    private readonly root: string,
    course: Course,
  ) {
    this.sandbox = solvedSandbox(root, course);
    this.runner = this.sandbox.runner();
  }

  onModel(exercise: Exercise, sheet: string): Promise<Run> {
    return this.run(exercise, sheet, modelAnswer(this.root, exercise));
  }

  async onMistakes(
    exercise: Exercise,
    sheet: string,
    signal?: AbortSignal,
  ): Promise<MistakeResult[]> {
    const answer = modelAnswer(this.root, exercise);
    const results: MistakeResult[] = [];
    for (const mistake of huntedMistakes(this.root, exercise)) {
      signal?.throwIfAborted();
      const { failures } = await this.run(exercise, sheet, applyEdits(answer, mistake.edits));
      results.push({ mistake, caughtBy: failures.map(({ title }) => title) });
    }
    return results;
  }

  /** The steps of an exercise's own feature. */
  async phrases({ feature }: Exercise): Promise<Phrase[]> {
    const given = readIfThere(join(this.root, feature));
    if (given === undefined)
      throw new Refusal(`${feature} is missing. "git restore ${feature}" brings it back.`);
    // A feature that cannot be read is refused here, with its line.
    parseFeature(feature, given);
    const outcome = await closing(new Guard(this.sandbox.root), (guard) =>
      guard.run(PHRASES, { features: [feature] }, specLimits()),
    );
    if (!outcome.problem) return outcome.value;
    const [place] = outcome.problem.trace;
    const where = place ? ` (${place.file}:${place.line})` : '';
    throw new Refusal(`The steps could not be loaded${where}:\n${outcome.problem.message}`);
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.sandbox.close();
  }

  private run(exercise: Exercise, sheet: string, source: string): Promise<Run> {
    return this.inTurn(async () => {
      this.write(sheetPath(exercise), sheet);
      this.write(exercise.source, source);
      const specs = { features: [sheetPath(exercise)], tests: [] };
      const { scenarios } = await this.runner.specs(exercise.id, specs);
      this.write(exercise.source, modelAnswer(this.root, exercise));
      return scenarios;
    });
  }

  /** A write after closing would make the folder again. */
  private write(path: string, text: string): void {
    if (this.isClosed) throw new Error('The hunt was called off.');
    this.sandbox.write(path, text);
  }
}
