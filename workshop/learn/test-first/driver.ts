// Joins the hunt to the participant's own code: runs their examples on both, and names the next move.

import { Exercise } from '../../course/course';
import { Mistake } from '../../course/mistakes';
import { SpecFiles } from '../../course/specs';
import { Move, Score, Standing } from './standing';
import { isRed, Result } from '../../course/verdict';
import type { Phrase } from '../../specs/cucumber/phrases';
import { RunTrial } from '../../specs/trial';
import { examplesOf, Read } from './examples';
import { brokenIn, countIn, hunt } from './hunt';
import { leadAmong, unwrittenIn } from './lead';

/** All that test-first mode needs of its surroundings, which are a folder or a page. */
export interface Drive {
  readonly exercise: Exercise;
  /** An assignment has none, and so cannot try its mistakes. It still has their clues. */
  readonly answer?: string;
  readonly mistakes: readonly Mistake[];
  readonly read: Read;
  /** On their own code. */
  run(specs: Exercise | SpecFiles): Promise<Result>;
  readonly trial: RunTrial;
  /** The steps of the exercise's feature. */
  phrases(): Promise<Phrase[]>;
  /** Makes the files for their examples. */
  begin(): Promise<unknown>;
  readonly signal?: AbortSignal;
}

/** How long their own colour waits for the model's, so that a wrong example is not first called red. */
const MODEL_GRACE_MS = 150;

const NO_HUNT: Score = { kind: 'score', examples: 0, caught: [], survivors: [] };

/** The hidden scenario that last led, with their code as it was, and how many examples they had when it first did. */
let ledBy: { readonly place: string; readonly examples: number } | undefined;

/** Tells what is known as soon as it is known. The last standing is the whole of it. */
export async function* standings(drive: Drive): AsyncGenerator<Standing> {
  const { exercise, answer, read, signal } = drive;
  const mistakes = answer === undefined ? 0 : drive.mistakes.length;
  const examples = examplesOf(exercise, read);
  if (examples.kind === 'unreadable') {
    if (!examples.isBlank) return yield { move: examples, mistakes, files: [] };
    await drive.begin();
    return yield { move: await writing(drive, 0, drive.mistakes), caught: 0, mistakes, files: [] };
  }
  const { features, tests } = examples;
  const known = { mistakes, files: [...features, ...tests] };
  const running = drive.run({ features, tests });
  const hunting =
    answer === undefined
      ? Promise.resolve(NO_HUNT)
      : hunt(drive.trial, { ...drive, answer }, read, signal);
  hunting.catch(() => {
    // Heard of below, unless their own run is interrupted first.
  });
  const own = await running;
  const colour = colourOf(own);
  const grace = new Promise<Score>((resolve) => setTimeout(resolve, MODEL_GRACE_MS, NO_HUNT));
  if ((await Promise.race([hunting, grace])).kind === 'score') yield { move: colour, ...known };
  const found = await hunting;
  if (found.kind !== 'score') return yield { move: found, ...known };
  const move = colour.kind === 'green' ? await onceGreen(drive, colour.examples, found) : colour;
  yield { move, caught: found.caught.length, ...known };
}

export async function lastStanding(drive: Drive): Promise<Standing> {
  const all: Standing[] = [];
  for await (const standing of standings(drive)) all.push(standing);
  return all[all.length - 1];
}

function colourOf(result: Result): Move {
  const broken = brokenIn(result, false);
  if (broken) return broken;
  return isRed(result) ? { kind: 'red', result } : { kind: 'green', examples: countIn(result) };
}

async function onceGreen(
  drive: Drive,
  examples: number,
  { caught, survivors }: Score,
): Promise<Move> {
  const { exercise } = drive;
  if (survivors.length === 0 && unwrittenOf(drive).length === 0) {
    const result = await drive.run(exercise);
    if (!isRed(result)) return { kind: 'done', result };
    // With no mistakes to catch, the first green would end the game: so the scenarios stay hidden.
    const isHidden = result.scenarios.failures.some(({ at }) => at.file === exercise.feature);
    if (caught.length > 0 || !isHidden) return { kind: 'missed', result };
  }
  return writing(drive, examples, survivors);
}

async function writing(
  drive: Drive,
  examples: number,
  survivors: readonly Mistake[],
): Promise<Move> {
  const { exercise, mistakes } = drive;
  const [phrases, { scenarios }] = await Promise.all([
    drive.phrases(),
    drive.run({ features: [exercise.feature], tests: [] }),
  ]);
  const [failure] = scenarios.failures;
  const place = `${failure?.at.line} ${drive.read(exercise.source)}`;
  if (ledBy?.place !== place || examples < ledBy.examples) ledBy = { place, examples };
  const isStuck = examples > ledBy.examples;
  const gaps = { mistakes, survivors, unwritten: unwrittenOf(drive), failure, isStuck };
  return { kind: 'write', examples, lead: leadAmong(exercise, phrases, gaps) };
}

function unwrittenOf({ read, exercise }: Drive): string[] {
  return unwrittenIn(read(exercise.source) ?? '');
}
