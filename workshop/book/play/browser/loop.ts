// Gives each edit a turn, which the next edit makes out of date.

import { Exercise } from '../../../course/course';
import { failuresOf, isRed } from '../../../course/verdict';
import { closing } from '../../../guard/guard';
import { messageOf } from '../../../shared/text';
import { SpecRunner } from '../../../specs/spec-runner';
import { course, Project } from './project';
import { ROOT } from './shims/disk';
import { drivenTurn, givenTurn, runner, Shown } from './turns';
import { typeErrorsIn } from './types';

export interface Display {
  /** `isBusy` while more is to come. */
  show(text: string | undefined, isBusy: boolean): void;
  onVerdict(shown: Shown): void;
}

/** A run that is nearly over is quicker to wait for than its worker is to replace. */
const GRACE_MS = 400;
/** Code that is being typed seldom parses, and the types can wait for a pause too. */
const PAUSE_MS = 500;

const sleep = (milliseconds: number): Promise<true> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds, true));

export class Loop {
  private underWay = 0;
  private turn = new AbortController();
  private running: Promise<void> = Promise.resolve();

  constructor(
    private readonly project: Project,
    private readonly display: Display,
  ) {
    addEventListener('pagehide', () => this.underWay > 0 && project.store.set('running', null));
  }

  /** Whether the page last closed in the middle of a run, as when a loop has filled the memory. */
  hasCrashed(): boolean {
    return this.project.store.get('running') !== null;
  }

  run(exercise: Exercise, isDriven: boolean): void {
    this.turn.abort();
    const { signal } = (this.turn = new AbortController());
    this.display.show(undefined, true);
    const last = this.running;
    this.running = (async () => {
      while (await Promise.race([last, sleep(GRACE_MS)])) runner.interrupt();
      if (signal.aborted) return;
      await this.marked(() => this.take(exercise, isDriven, signal)).catch((error) => {
        if (!signal.aborted) this.display.show(messageOf(error), false);
      });
    })();
  }

  /** Finds which of their files are green, after a zip is loaded or the book is built anew. */
  async survey(): Promise<void> {
    const { project } = this;
    const written = course.exercises.filter(
      ({ source }) => project.store.read(source) !== undefined,
    );
    await closing(new SpecRunner('/survey'), async (surveyor) => {
      for (const exercise of written) {
        const text = project.textOf(exercise.source);
        project.layOut(surveyor.root, exercise);
        project.noteGreen(
          exercise,
          text,
          !isRed(await this.marked(() => surveyor.exercise(exercise))),
        );
      }
    });
  }

  private async marked<T>(work: () => Promise<T>): Promise<T> {
    this.project.store.set('running', 'yes');
    this.underWay += 1;
    return work().finally(() => --this.underWay === 0 && this.project.store.set('running', null));
  }

  private async take(exercise: Exercise, isDriven: boolean, signal: AbortSignal): Promise<void> {
    const { project, display } = this;
    project.layOut(ROOT, exercise);
    for await (const shown of isDriven
      ? drivenTurn(project, exercise, signal)
      : givenTurn(project, exercise)) {
      if (signal.aborted) return;
      void this.present(shown, exercise, signal).catch((error) =>
        display.show(messageOf(error), false),
      );
    }
  }

  private async present(shown: Shown, { source }: Exercise, signal: AbortSignal): Promise<void> {
    if (shown.result && failuresOf(shown.result).at(0)?.problem.kind === 'syntax')
      await sleep(PAUSE_MS);
    if (signal.aborted) return;
    this.display.show(shown.draw(), shown.isEarly === true);
    this.display.onVerdict(shown);
    if (shown.isEarly) return;
    await sleep(PAUSE_MS);
    const typeErrors = signal.aborted ? [] : await typeErrorsIn(source);
    if (!signal.aborted && typeErrors.length > 0) this.display.show(shown.draw(typeErrors), false);
  }
}
