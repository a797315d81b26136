// Gives each edit a turn, which the next edit makes out of date.

import { Exercise } from '../../../course/course';
import { failuresOf, isRed, Result } from '../../../course/verdict';
import { closing } from '../../../guard/guard';
import { messageOf } from '../../../shared/text';
import { SpecRunner } from '../../../specs/spec-runner';
import { course, layOut, noteGreen, textAt } from './project';
import { ROOT } from './shims/files';
import * as storage from './storage';
import { drivenTurn, givenTurn, runner, Shown } from './turns';
import { typeErrorsIn } from './types';
import * as work from './work';

export interface Display {
  /** `isBusy` while more is to come. */
  show(text: string, isBusy?: boolean): void;
  onVerdict(result?: Result): void;
}

/** A run that is nearly over is quicker to wait for than its worker is to replace. */
const GRACE_MS = 400;
/** Code that is being typed seldom parses, and the types can wait for a pause too. */
const PAUSE_MS = 500;

const sleep = (milliseconds: number): Promise<true> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds, true));

let [turn, running, underWay] = [new AbortController(), Promise.resolve(), 0];

/** Whether the page last closed in the middle of a run, as when a loop has filled the memory. */
export const hasCrashed = storage.get('running') !== null;
addEventListener('pagehide', () => underWay > 0 && storage.set('running', null));

function marked<T>(run: () => Promise<T>): Promise<T> {
  storage.set('running', 'yes');
  underWay += 1;
  return run().finally(() => --underWay === 0 && storage.set('running', null));
}

export function takeTurn(exercise: Exercise, isDriven: boolean, display: Display): void {
  turn.abort();
  const { signal } = (turn = new AbortController());
  const fail = (error: unknown): void => void (signal.aborted || display.show(messageOf(error)));

  async function after(last: Promise<void>): Promise<void> {
    while (await Promise.race([last, sleep(GRACE_MS)])) runner.interrupt();
    signal.throwIfAborted();
    layOut(ROOT, exercise);
    await marked(async () => {
      for await (const shown of isDriven ? drivenTurn(exercise, signal) : givenTurn(exercise)) {
        signal.throwIfAborted();
        present(shown).catch(fail);
      }
    });
  }

  async function present({ result, draw, isEarly }: Shown): Promise<void> {
    if (result && failuresOf(result).at(0)?.problem.kind === 'syntax') await sleep(PAUSE_MS);
    signal.throwIfAborted();
    display.show(draw(), isEarly);
    display.onVerdict(result);
    if (isEarly) return;
    await sleep(PAUSE_MS);
    signal.throwIfAborted();
    const typeErrors = await typeErrorsIn(exercise.source);
    if (!signal.aborted && typeErrors.length > 0) display.show(draw(typeErrors));
  }

  running = after(running).catch(fail);
}

/** Finds which of their files are green, after a zip is loaded or the book is built anew. */
export function survey(): Promise<void> {
  return closing(new SpecRunner('/survey'), async (surveyor) => {
    for (const exercise of course.exercises.filter(({ source }) => work.read(source) !== null)) {
      const text = textAt(exercise.source);
      layOut(surveyor.root, exercise);
      noteGreen(exercise, text, !isRed(await marked(() => surveyor.exercise(exercise))));
    }
  });
}
