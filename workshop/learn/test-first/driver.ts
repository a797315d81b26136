// Joins the hunt to the participant's own code: runs their examples on both, and names the next move.

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Exercise } from '../../course/course';
import { huntedMistakes, Mistake } from '../../course/mistakes';
import { Move, Score, Standing } from '../../course/standing';
import { isAssignment } from '../../course/state';
import { isRed, Result } from '../../course/verdict';
import { readIfThere } from '../../shared/files';
import { SpecRunner } from '../../specs/spec-runner';
import { Trials } from '../../specs/trial';
import { beginSheet, hunt, phrasesOf } from './hunt';
import { examplesOf, flawIn, sheetPath } from './sheet';
import { leadAmong, unwrittenIn } from './lead';

export interface Drive {
  readonly exercise: Exercise;
  /** For their own code. */
  readonly runner: SpecRunner;
  readonly trials: Trials;
  readonly signal?: AbortSignal;
}

/** How long their own colour waits for the model's, so that a wrong example is not first called red. */
const MODEL_GRACE_MS = 150;

/** An assignment has no model answer, and no mistakes to try. */
const NO_HUNT: Score = { kind: 'score', examples: 0, caught: [], survivors: [] };

/** Tells what is known as soon as it is known. The last standing is the whole of it. */
export async function* standings(drive: Drive): AsyncGenerator<Standing> {
  const { exercise, runner, trials, signal } = drive;
  const hasAnswer = !isAssignment(trials.root);
  const known = hasAnswer ? huntedMistakes(trials.root, exercise) : [];
  const mistakes = known.length;
  const path = sheetPath(exercise);
  const sheet =
    readIfThere(join(trials.root, path)) ?? (await beginSheet(trials, exercise, signal));
  const flaw = flawIn(path, sheet);
  if (flaw?.isBlank) return yield { move: await writing(drive, 0, known), caught: 0, mistakes };
  if (flaw) return yield { move: flaw, mistakes };

  const running = runner.specs(exercise.id, examplesOf(exercise));
  const hunting = hasAnswer ? hunt(trials, exercise, sheet, signal) : Promise.resolve(NO_HUNT);
  hunting.catch(() => {
    // Heard of below, unless their own run is interrupted first.
  });
  const own = await running;
  const early = await Promise.race([hunting, sleep(MODEL_GRACE_MS, NO_HUNT)]);
  if (early.kind === 'score') yield { move: colourOf(own), mistakes };
  const found = await hunting;
  if (found.kind !== 'score') return yield { move: found, mistakes };
  const move = isRed(own) ? colourOf(own) : await onceGreen(drive, own, found);
  yield { move, caught: found.caught.length, mistakes };
}

export async function lastStanding(drive: Drive): Promise<Standing> {
  const all: Standing[] = [];
  for await (const standing of standings(drive)) all.push(standing);
  return all[all.length - 1];
}

function colourOf(result: Result): Move {
  const failure = result.scenarios.failures.find(({ problem }) => problem.kind === 'incomplete');
  if (failure) return { kind: 'cannot-run', failure };
  return isRed(result)
    ? { kind: 'red', result }
    : { kind: 'green', examples: result.scenarios.total };
}

async function onceGreen(drive: Drive, own: Result, { caught, survivors }: Score): Promise<Move> {
  const { exercise, runner } = drive;
  if (survivors.length === 0 && unwrittenOf(drive).length === 0) {
    const result = await runner.exercise(exercise);
    if (!isRed(result)) return { kind: 'done', result };
    // With no mistakes to catch, the first green would end the game: so the scenarios stay hidden.
    const isHidden = result.scenarios.failures.some(({ at }) => at.file === exercise.feature);
    if (caught.length > 0 || !isHidden) return { kind: 'missed', result };
  }
  return writing(drive, own.scenarios.total, survivors);
}

async function writing(drive: Drive, examples: number, survivors: Mistake[]): Promise<Move> {
  const { exercise, runner, trials, signal } = drive;
  const unwritten = unwrittenOf(drive);
  const isNeeded = unwritten.length > 0 || survivors.length === 0;
  const [phrases, hidden] = await Promise.all([
    phrasesOf(trials, exercise, signal),
    runner.specs(exercise.id, { features: isNeeded ? [exercise.feature] : [], tests: [] }),
  ]);
  const failures = hidden.scenarios.failures.filter(
    ({ problem }) => unwritten.length === 0 || unwritten.includes(problem.functionName ?? ''),
  );
  // An assignment cannot try its mistakes, but it has their clues.
  const clued = isAssignment(trials.root)
    ? huntedMistakes(trials.root, exercise).filter((one) => one.scenario === failures[0]?.scenario)
    : survivors;
  const lead = leadAmong(phrases, { survivors: clued, unwritten, failures });
  return { kind: 'write', examples, lead };
}

function unwrittenOf({ runner, exercise }: Drive): string[] {
  return unwrittenIn(readIfThere(join(runner.root, exercise.source)) ?? '');
}
