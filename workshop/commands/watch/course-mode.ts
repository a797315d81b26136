// Watch mode as it starts: the course's specs, from red to green.

import { Course, Exercise, loadCourse } from '../../course/course';
import { SpecFiles } from '../../course/specs';
import { currentOf, Verdict } from '../../course/verdict';
import { ROOT } from '../../files';
import { listOf, nextHint, reset, skip, solutionOf } from '../../practice/rescue';
import { focusAfter, likelySpecs } from '../../practice/watch/focus';
import { Turn } from '../../practice/watch/watcher';
import { onlyPlan, Plan, runCourse } from '../../specs/run-course';
import { progressBars } from '../../views/terminal/progress';
import { paragraphs } from '../../views/terminal/text';
import { Action, Keys, Mode, Session } from './session';

export class CourseMode implements Mode {
  private inHand?: Exercise;

  /** Given `only`, it stays on that exercise until the participant moves on. */
  constructor(private readonly only?: Exercise) {}

  async run(
    { runner, signal, hasSwitchedBranch, isCurrent }: Turn,
    session: Session,
  ): Promise<SpecFiles> {
    if (hasSwitchedBranch) this.inHand = undefined;
    const course = loadCourse(ROOT);
    const verdict = await runCourse(runner, course, {
      ...this.plan(course),
      signal,
      onStart: ({ id }) => session.showActivity(`Running the specs of ${id}…`),
    });
    if (isCurrent()) {
      this.inHand = this.only ?? focusAfter(course, verdict, this.inHand);
      this.show(course, verdict, session, signal);
    }
    return likelySpecs(course, verdict, this.inHand);
  }

  private plan({ exercises }: Course): Plan {
    if (this.only) return onlyPlan(this.only);
    const count = exercises.findIndex(({ id }) => id === this.inHand?.id) + 1;
    return { exercises: exercises.slice(0, count || exercises.length) };
  }

  private show(course: Course, verdict: Verdict, session: Session, signal: AbortSignal): void {
    const isPartial = this.only !== undefined;
    const setting = { skip: 'Press k to skip it.', rows: session.rows(), isPartial };
    const { now, later } = session.screens.build({ course, verdict, inHand: this.inHand, setting });
    const [parts, keys] = [[now], this.keysFor(course, verdict, session)];
    session.bars = isPartial ? '' : progressBars(course, verdict);
    session.show(now, keys);
    for (const part of later) {
      void part.then((text) => {
        parts.push(text);
        if (!signal.aborted) session.show(paragraphs(...parts), keys);
      });
    }
  }

  private keysFor(course: Course, verdict: Verdict, session: Session): Keys {
    const red = course.exercises.find(({ id }) => id === currentOf(verdict)?.id);
    const exercise = red ?? this.inHand;
    const aside = (word: string, page: () => string, from?: 'end'): Action => ({
      word,
      run: () => session.showAside(page(), from),
    });
    const keys: Keys = {};
    if (exercise && !red)
      keys.n = { word: 'next', run: () => session.restart('', new CourseMode()) };
    if (red) keys.h = aside('hint', () => nextHint(red), 'end');
    keys.l = aside('list', () => listOf(course, verdict));
    if (exercise) keys.s = aside('solution', () => solutionOf(exercise));
    if (exercise)
      keys.r = session.rescue('reset', `Replace ${exercise.source} with the starter?`, (git) =>
        reset(git, exercise),
      );
    if (red)
      keys.k = session.rescue('skip', `Replace ${red.source} with the model answer?`, (git) => {
        this.inHand = undefined;
        return skip(git, red);
      });
    return keys;
  }
}
