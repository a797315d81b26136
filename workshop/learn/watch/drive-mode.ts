// Watch mode, test first: the participant's own examples, with the course's hidden until the end.

import { endsRoute } from '../../branches/work/route';
import { Course, Exercise } from '../../course/course';
import { SpecFiles } from '../../course/specs';
import { Move } from '../../course/standing';
import { ROOT } from '../../shared/files';
import { chooseDriving } from '../test-first/choice';
import { standings } from '../test-first/driver';
import { driveScreen } from '../test-first/screen';
import { exampleOf } from '../test-first/lead';
import { nextHint } from '../rescue/hints';
import { driveIn } from '../test-first/on-disk';
import { comparisonKeys, resetKey } from './keys';
import { trialCache } from '../test/result-cache';
import { Turn } from './watcher';
import { Trials } from '../../specs/trial';
import { exampleView } from '../test-first/drive-view';
import { Action, Keys, Mode, Session } from './session';

interface Exits {
  /** The given specs of this exercise. */
  readonly back: Mode;
  /** The course, at whichever exercise comes next. */
  onward(): Mode;
}

export class DriveMode implements Mode {
  private trials?: Trials;

  constructor(
    private readonly course: Course,
    private readonly exercise: Exercise,
    private readonly exits: Exits,
  ) {}

  async run(turn: Turn, session: Session): Promise<SpecFiles> {
    const { course, exercise } = this;
    // Only this exercise runs here, so the progress of the rest is no longer known.
    session.bars = '';
    if (turn.hasSwitchedBranch) return session.handOver(this.exits.onward(), turn);
    let shown = new AbortController();
    const trials = (this.trials ??= new Trials(ROOT, { cache: trialCache(ROOT) }));
    for await (const standing of standings(driveIn(turn.runner, trials, exercise, turn.signal))) {
      if (!turn.isCurrent()) break;
      const setting = { skip: '', rows: session.rows() };
      // What is still being found out about the last standing must not come back over this one.
      shown.abort();
      shown = new AbortController();
      const signal = AbortSignal.any([turn.signal, shown.signal]);
      const screen = driveScreen(session.screens, course, exercise, standing, setting, signal);
      session.showScreen(screen, this.keysFor(standing.move, turn, session));
    }
    return { features: [exercise.sheet], tests: [exercise.ownTests] };
  }

  async close(): Promise<void> {
    const { trials } = this;
    this.trials = undefined;
    await trials?.close();
  }

  private keysFor(move: Move, { runner }: Turn, session: Session): Keys {
    const { exercise } = this;
    const goOn = (word: string, isDriven: boolean, mode = this.exits.onward()): Action => ({
      word,
      run: () => {
        chooseDriving(ROOT, isDriven);
        session.restart('', mode);
      },
    });
    if (move.kind === 'done')
      return {
        ...(endsRoute(ROOT, this.course, exercise)
          ? { n: goOn('finish', true) }
          : { n: goOn('next, test first', true), g: goOn('next, with given specs', false) }),
        ...comparisonKeys(session, exercise, true),
      };
    const example = exampleOf(move);
    return {
      ...(example.length > 0 && {
        e: session.aside('example', () => exampleView(exercise, example)),
      }),
      h: session.aside('hint', () => nextHint(exercise, () => runner.exercise(exercise)), 'end'),
      r: resetKey(session, exercise),
      g: goOn('given specs', false, this.exits.back),
    };
  }
}
