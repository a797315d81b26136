// Watch mode as it starts: the course's specs, from red to green.

import { endsRoute, runningOrder } from '../../branches/work/route';
import { Exercise } from '../../course/course';
import { SpecFiles } from '../../course/specs';
import { hasModelAnswer, readState } from '../../course/state';
import { currentOf, Verdict } from '../../course/verdict';
import { chooseDriving, offersDriving, isDriven } from '../test-first/choice';
import { nextHint } from '../rescue/hints';
import { skip } from '../rescue/rescue';
import { asText } from '../screen/screens';
import { listView } from '../test/list';
import { inWorkspace, Workspace } from '../workspace';
import { focusAfter, likelySpecs } from './focus';
import { comparisonKeys, resetKey } from './keys';
import { Turn } from './watcher';
import { onlyPlan, Plan } from '../../specs/run-course';
import { offerView } from '../test-first/drive-view';
import { progressBars } from '../screen/progress';
import { paragraphs } from '../../shared/text';
import { DriveMode } from './drive-mode';
import { Action, Keys, Mode, Session } from './session';

/** `back` is where the participant is when they ask for the given specs again. */
export function driveMode(exercise: Exercise, back: Mode): Mode {
  return new DriveMode(exercise, { back, onward: () => new CourseMode() });
}

export class CourseMode implements Mode {
  private inHand?: Exercise;

  /** Given `only`, it stays on that exercise until the participant moves on. */
  constructor(private readonly only?: Exercise) {}

  async run(turn: Turn, session: Session): Promise<SpecFiles> {
    const { snapshot, signal, hasSwitchedBranch, isCurrent } = turn;
    if (hasSwitchedBranch) this.inHand = undefined;
    const { workspace } = session;
    const { root, course } = workspace;
    const verdict = await workspace.verdict({
      ...this.plan(workspace),
      snapshot,
      signal,
      onStart: ({ id }) => session.showActivity(`Running the specs of ${id}…`),
    });
    if (isCurrent()) {
      this.inHand = this.only ?? focusAfter(course, verdict, this.inHand);
      if (this.inHand && this.isToBeDriven(root, this.inHand, verdict))
        return session.handOver(driveMode(this.inHand, this), turn);
      this.show(verdict, session, signal);
    }
    return likelySpecs(course, verdict, this.inHand);
  }

  private isToBeDriven(root: string, exercise: Exercise, verdict: Verdict): boolean {
    const red = currentOf(verdict);
    return !this.only && red?.id === exercise.id && isDriven(root, exercise, red);
  }

  private plan({ root, course }: Workspace): Plan {
    if (this.only) return onlyPlan(this.only);
    const exercises = runningOrder(root, course);
    const count = exercises.findIndex(({ id }) => id === this.inHand?.id) + 1;
    return { exercises: exercises.slice(0, count || exercises.length) };
  }

  private show(verdict: Verdict, session: Session, signal: AbortSignal): void {
    const { course } = session.workspace;
    const isPartial = this.only !== undefined;
    const setting = { skip: 'Press k to skip it.', rows: session.rows(), isPartial };
    const screen = session.screens.build({ course, verdict, inHand: this.inHand, setting, signal });
    const keys = this.keysFor(verdict, session);
    session.bars = isPartial ? '' : progressBars(course, verdict);
    session.showScreen(
      asText(screen, (page) => paragraphs(page, keys.d && keys.n && offerView())),
      keys,
    );
  }

  private keysFor(verdict: Verdict, session: Session): Keys {
    const { root, course } = session.workspace;
    const red = course.exercises.find(({ id }) => id === currentOf(verdict)?.id);
    const exercise = red ?? this.inHand;
    const drive = (word: string, mode: () => Mode): Action => ({
      word,
      run: () => {
        chooseDriving(root, true);
        session.restart('', mode());
      },
    });
    const keys: Keys = {};
    if (red && readState(root)) keys.d = drive('drive', () => driveMode(red, this));
    const isLast = exercise && endsRoute(root, course, exercise);
    if (exercise && !red && !isLast && readState(root) && offersDriving(course, exercise))
      keys.d = drive('drive the next', () => new CourseMode());
    if (exercise && !red)
      keys.n = {
        word: isLast ? 'finish' : 'next',
        run: () => session.restart('', new CourseMode()),
      };
    if (red)
      keys.h = session.aside('hint', () => nextHint(root, red, () => currentOf(verdict)), 'end');
    keys.l = session.aside('list', () =>
      inWorkspace(root, (aside) => listView(aside, verdict, session.screens.typeErrors)),
    );
    if (exercise)
      Object.assign(keys, comparisonKeys(session, exercise, !red), {
        r: resetKey(session, exercise),
      });
    if (red && hasModelAnswer(root, red))
      keys.k = session.rescue('skip', `Replace ${red.source} with the model answer?`, (git) => {
        this.inHand = undefined;
        return skip(git, red);
      });
    return keys;
  }
}
