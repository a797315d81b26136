// Watch mode, test first: the participant's own examples, with the course's hidden until the end.

import { endsRoute } from '../../branches/work/route';
import { Exercise } from '../../course/course';
import { SpecFiles } from '../../course/specs';
import { Move } from '../test-first/standing';
import { chooseDriving } from '../test-first/choice';
import { standings } from '../test-first/driver';
import { driveScreen } from '../test-first/screen';
import { exampleOf } from '../test-first/lead';
import { nextHint } from '../rescue/hints';
import { driveIn } from '../test-first/on-disk';
import { comparisonKeys, resetKey } from './keys';
import { Turn } from './watcher';
import { exampleView } from '../test-first/drive-view';
import { Action, Keys, Mode, Session } from './session';

interface Exits {
  /** The given specs of this exercise. */
  readonly back: Mode;
  /** The course, at whichever exercise comes next. */
  onward(): Mode;
}

export class DriveMode implements Mode {
  constructor(
    private readonly exercise: Exercise,
    private readonly exits: Exits,
  ) {}

  async run(turn: Turn, session: Session): Promise<SpecFiles> {
    const [{ exercise }, { course, runner }] = [this, session.workspace];
    // Only this exercise runs here, so the progress of the rest is no longer known.
    session.bars = '';
    if (turn.hasSwitchedBranch) return session.handOver(this.exits.onward(), turn);
    let shown = new AbortController();
    const drive = driveIn(runner, session.workspace.trials, exercise, turn.signal);
    for await (const standing of standings(drive)) {
      if (!turn.isCurrent()) break;
      // What is still being found out about the last standing must not come back over this one.
      shown.abort();
      shown = new AbortController();
      const signal = AbortSignal.any([turn.signal, shown.signal]);
      const screen = driveScreen(
        session.screens,
        course,
        exercise,
        standing,
        session.rows(),
        signal,
      );
      session.showScreen(screen, this.keysFor(standing.move, session));
    }
    return { features: [exercise.sheet], tests: [exercise.ownTests] };
  }

  private keysFor(move: Move, session: Session): Keys {
    const [{ exercise }, { root, course, runner }] = [this, session.workspace];
    const goOn = (word: string, isDriven: boolean, mode = this.exits.onward()): Action => ({
      word,
      run: () => {
        chooseDriving(root, isDriven);
        session.restart('', mode);
      },
    });
    if (move.kind === 'done')
      return {
        ...(endsRoute(root, course, exercise)
          ? { n: goOn('finish', true) }
          : { n: goOn('next, test first', true), g: goOn('next, with given specs', false) }),
        ...comparisonKeys(session, exercise, true),
      };
    const example = exampleOf(move);
    return {
      ...(example.length > 0 && {
        e: session.aside('example', () => exampleView(exercise, example)),
      }),
      h: session.aside(
        'hint',
        () => nextHint(root, exercise, () => runner.exercise(exercise)),
        'end',
      ),
      r: resetKey(session, exercise),
      g: goOn('given specs', false, this.exits.back),
    };
  }
}
