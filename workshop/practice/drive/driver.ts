// Joins the hunt to the participant's own code: runs their examples on both, and names the next move.

import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Course, Exercise } from '../../course/course';
import { MistakeResult } from '../../course/hunt-result';
import { huntedMistakes } from '../../course/mistakes';
import { Lead, Move, Standing } from '../../course/standing';
import { isAssignment } from '../../course/state';
import { Failure, isRed, NO_RUN, Result, Run } from '../../course/verdict';
import { readIfThere } from '../../files';
import { Refusal } from '../../refusal';
import type { Phrase } from '../../specs/cucumber/phrases';
import { Snapshot } from '../../specs/snapshot';
import { SpecRunner } from '../../specs/spec-runner';
import { beginSheet, cannotRun } from '../hunt/hunt';
import { Hunter } from '../hunt/hunter';
import { checkSheet, NoExamples, sheetPath } from '../hunt/sheet';
import { Gaps, leadAmong, unwrittenIn } from './lead';

/** The hunt of one text of the sheet. It goes on in the background, whatever else is saved. */
interface Trial {
  readonly sheet: string;
  readonly onModel: Promise<Run>;
  readonly onMistakes: Promise<MistakeResult[]>;
  readonly stop: AbortController;
}

interface Bench {
  /** Of all the files that the hunter copied and does not replace. */
  readonly hash: string;
  readonly hunter: Hunter;
  phrases?: Promise<Phrase[]>;
  trial?: Trial;
}

/** How long their own colour waits for the model's, so that a wrong example is not first called red. */
const MODEL_GRACE_MS = 150;

export class Driver {
  private bench?: Bench;
  private readonly hasAnswer: boolean;

  constructor(
    private readonly root: string,
    private readonly course: Course,
    private readonly exercise: Exercise,
  ) {
    this.hasAnswer = !isAssignment(root);
  }

  /** Tells what is known as soon as it is known. The last standing is the whole of it. */
  async *standings(runner: SpecRunner, signal?: AbortSignal): AsyncGenerator<Standing> {
    const { root, exercise } = this;
    const soon = <T>(promise: Promise<T>): Promise<T> => unlessAborted(promise, signal);
    const known = this.hasAnswer ? huntedMistakes(root, exercise) : [];
    const standing = (move: Move, caught?: number): Standing => ({
      move,
      caught,
      mistakes: known.length,
    });
    const bench = this.currentBench();
    const path = sheetPath(exercise);
    const sheet =
      readIfThere(join(root, path)) ?? beginSheet(root, exercise, await soon(this.phrases(bench)));
    try {
      checkSheet(path, sheet);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error instanceof NoExamples) {
        const lead = await soon(this.lead(runner, bench, known));
        yield standing({ kind: 'write', examples: 0, lead }, 0);
      } else yield standing({ kind: 'unreadable', reason: error.message });
      return;
    }

    const trial = this.trialOf(bench, sheet);
    const own = await runner.specs(exercise.id, { features: [path], tests: [] });
    const early = await Promise.race([trial.onModel, sleep(MODEL_GRACE_MS, NO_RUN)]);
    if (early.failures.length === 0) yield standing(colourOf(own));
    const onModel = await soon(trial.onModel);
    if (onModel.failures.length > 0) return yield standing(mending(onModel));

    const survivors = (await soon(trial.onMistakes))
      .filter(({ caughtBy }) => caughtBy.length === 0)
      .map(({ mistake }) => mistake);
    const caught = known.length - survivors.length;
    if (isRed(own)) return yield standing(colourOf(own), caught);
    if (survivors.length === 0 && this.unwritten().length === 0) {
      const result = await runner.exercise(exercise);
      if (!isRed(result)) return yield standing({ kind: 'done', result }, caught);
      // With no mistakes to catch, the first green would end the game: so the scenarios stay hidden.
      if (known.length > 0 || !result.scenarios.failures.some(this.isInFeature))
        return yield standing({ kind: 'missed', result }, caught);
    }
    const lead = await soon(this.lead(runner, bench, survivors));
    yield standing({ kind: 'write', examples: own.scenarios.total, lead }, caught);
  }

  async close(): Promise<void> {
    const { bench } = this;
    this.bench = undefined;
    await bench?.hunter.close();
  }

  private readonly isInFeature = ({ at }: Failure): boolean => at.file === this.exercise.feature;

  private async lead(
    runner: SpecRunner,
    bench: Bench,
    survivors: Gaps['survivors'],
  ): Promise<Lead> {
    const { id, feature } = this.exercise;
    const unwritten = this.unwritten();
    const isNeeded = unwritten.length > 0 || survivors.length === 0;
    const [phrases, hidden] = await Promise.all([
      this.phrases(bench),
      runner.specs(id, { features: isNeeded ? [feature] : [], tests: [] }),
    ]);
    const failures = hidden.scenarios.failures.filter(
      ({ problem }) => unwritten.length === 0 || unwritten.includes(problem.functionName ?? ''),
    );
    // An assignment cannot try its mistakes, but it has their clues.
    const clued = huntedMistakes(this.root, this.exercise).filter(
      ({ scenario }) => !this.hasAnswer && scenario === failures.at(0)?.scenario,
    );
    return leadAmong(phrases, { survivors: [...survivors, ...clued], unwritten, failures });
  }

  private unwritten(): string[] {
    return unwrittenIn(readIfThere(join(this.root, this.exercise.source)) ?? '');
  }

  private phrases(bench: Bench): Promise<Phrase[]> {
    return (bench.phrases ??= bench.hunter.phrases(this.exercise));
  }

  /** A new one only when a step file, or other code that is no exercise, has changed. */
  private currentBench(): Bench {
    const snapshot = new Snapshot(this.root);
    const own = this.course.exercises.flatMap((exercise) => [exercise.source, sheetPath(exercise)]);
    const hash = snapshot.hashOf(snapshot.paths.filter((path) => !own.includes(path)));
    if (this.bench?.hash !== hash) void this.close();
    return (this.bench ??= { hash, hunter: new Hunter(this.root, this.course) });
  }

  private trialOf(bench: Bench, sheet: string): Trial {
    if (bench.trial?.sheet === sheet) return bench.trial;
    bench.trial?.stop.abort();
    const stop = new AbortController();
    const onModel = this.hasAnswer
      ? bench.hunter.onModel(this.exercise, sheet)
      : Promise.resolve(NO_RUN);
    const onMistakes = onModel.then(({ total, failures }) =>
      total > 0 && failures.length === 0
        ? bench.hunter.onMistakes(this.exercise, sheet, stop.signal)
        : [],
    );
    onMistakes.catch(() => {
      // Whoever still wants this trial is waiting for it, and hears of the error.
    });
    return (bench.trial = { sheet, onModel, onMistakes, stop });
  }
}

function colourOf(result: Result): Move {
  const failure = result.scenarios.failures.find(({ problem }) => problem.kind === 'incomplete');
  if (failure) return { kind: 'cannot-run', failure };
  return isRed(result)
    ? { kind: 'red', result }
    : { kind: 'green', examples: result.scenarios.total };
}

function mending(onModel: Run): Move {
  const failure = onModel.failures.find(cannotRun);
  return failure ? { kind: 'cannot-run', failure } : { kind: 'wrong', onModel };
}

/** The next save must not wait for the hunt of the last one. */
async function unlessAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  if (signal && !signal.aborted) await Promise.race([promise, once(signal, 'abort')]);
  else promise.catch(() => undefined);
  signal?.throwIfAborted();
  return promise;
}
