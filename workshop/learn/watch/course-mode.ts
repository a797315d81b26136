// Watch mode as it starts: the course's specs, from red to green.

import { endsRoute, runningOrder } from '../../branches/work/route';
import { Course, Exercise, loadCourse } from '../../course/course';
import { SpecFiles } from '../../course/specs';
import { hasModelAnswer, readState } from '../../course/state';
import { currentOf, Verdict } from '../../course/verdict';
import { ROOT } from '../../shared/files';
import { chooseDriving, offersDriving, isDriven } from '../test-first/choice';
import { nextHint } from '../rescue/hints';
import { listOf, skip } from '../rescue/rescue';
import { asText } from '../screen/screens';
import { focusAfter, likelySpecs } from './focus';
import { comparisonKeys, resetKey } from './keys';
import { Turn } from './watcher';
import { onlyPlan, Plan } from '../../specs/run-course';
import { runOwnFirst } from '../test/own-first';
import { offerView } from '../test-first/drive-view';
import { progressBars } from '../screen/progress';
import { paragraphs } from '../../shared/text';
import { DriveMode } from './drive-mode';
import { Action, Keys, Mode, Session } from './session';

/** `back` is where the participant is when they ask for the given specs again. */
export function driveMode(course: Course, exercise: Exercise, back: Mode): Mode {
  return new DriveMode(course, exercise, { back, onward: () => new CourseMode() });
}

export class CourseMode implements Mode {
  private inHand?: Exercise;

  /** Given `only`, it stays on that exercise until the participant moves on. */
  constructor(private readonly only?: Exercise) {}

  async run(turn: Turn, session: Session): Promise<SpecFiles> {
    const { runner, signal, hasSwitchedBranch, isCurrent } = turn;
    if (hasSwitchedBranch) this.inHand = undefined;
    const course = loadCourse(ROOT);
    const verdict = await runOwnFirst(runner, course, {
      ...this.plan(course),
      signal,
      onStart: ({ id }) => session.showActivity(`Running the specs of ${id}…`),
    });
    if (isCurrent()) {
      this.inHand = this.only ?? focusAfter(course, verdict, this.inHand);
      if (this.inHand && this.isToBeDriven(this.inHand, verdict))
        return session.handOver(driveMode(course, this.inHand, this), turn);
      this.show(course, verdict, session, signal);
    }
    return likelySpecs(course, verdict, this.inHand);
  }

  private isToBeDriven(exercise: Exercise, verdict: Verdict): boolean {
    const red = currentOf(verdict);
    return !this.only && red?.id === exercise.id && isDriven(ROOT, exercise, red);
  }

  private plan(course: Course): Plan {
    if (this.only) return onlyPlan(this.only);
    const exercises = runningOrder(ROOT, course);
    const count = exercises.findIndex(({ id }) => id === this.inHand?.id) + 1;
    return { exercises: exercises.slice(0, count || exercises.length) };
  }

  private show(course: Course, verdict: Verdict, session: Session, signal: AbortSignal): void {
    const isPartial = this.only !== undefined;
    const setting = { skip: 'Press k to skip it.', rows: session.rows(), isPartial };
    const screen = session.screens.build({ course, verdict, inHand: this.inHand, setting, signal });
    const keys = this.keysFor(course, verdict, session);
    session.bars = isPartial ? '' : progressBars(course, verdict);
    session.showScreen(
      asText(screen, (page) => paragraphs(page, keys.d && keys.n && offerView())),
      keys,
    );
  }

  private keysFor(course: Course, verdict: Verdict, session: Session): Keys {
    const red = course.exercises.find(({ id }) => id === currentOf(verdict)?.id);
    const exercise = red ?? this.inHand;
    const drive = (word: string, mode: () => Mode): Action => ({
      word,
      run: () => {
        chooseDriving(ROOT, true);
        session.restart('', mode());
      },
    });
    const keys: Keys = {};
    if (red && readState(ROOT)) keys.d = drive('drive', () => driveMode(course, red, this));
    const isLast = exercise && endsRoute(ROOT, course, exercise);
    if (exercise && !red && !isLast && readState(ROOT) && offersDriving(course, exercise))
      keys.d = drive('drive the next', () => new CourseMode());
    if (exercise && !red)
      keys.n = {
        word: isLast ? 'finish' : 'next',
        run: () => session.restart('', new CourseMode()),
      };
    if (red) keys.h = session.aside('hint', () => nextHint(red, () => currentOf(verdict)), 'end');
    keys.l = session.aside('list', () => listOf(course, verdict, session.screens.typeErrors));
    if (exercise)
      Object.assign(keys, comparisonKeys(session, exercise, !red), {
        r: resetKey(session, exercise),
      });
    if (red && hasModelAnswer(ROOT, red))
      keys.k = session.rescue('skip', `Replace ${red.source} with the model answer?`, (git) => {
        this.inHand = undefined;
        return skip(git, red);
      });
    return keys;
  }
}
