// The one builder of the screen that `test`, watch mode and the watch log show.

import { Course, Exercise } from '../course/course';
import { refactoringPrompt } from '../course/lesson';
import { readState } from '../course/state';
import { headlineOf, Verdict } from '../course/verdict';
import { ownPuzzleView } from '../views/terminal/own-puzzle';
import { hollowView, MARKS, nameOf } from '../views/terminal/progress';
import {
  finishedScreen,
  greenScreen,
  redScreen,
  Setting,
  typeErrorsView,
} from '../views/terminal/screen';
import { messageOf, paragraphs } from '../views/terminal/text';
import { adviceOn } from './advice/advice';
import { tryOwnPuzzles } from './own-puzzle';
import { ResultCache } from './result-cache';
import { TypeChecker } from './type-check';

export interface Situation {
  readonly course: Course;
  readonly verdict: Verdict;
  /** The exercise that the participant is working on, even if it is green. */
  readonly inHand?: Exercise;
  readonly setting: Setting;
}

export interface Screen {
  /** The verdict, which waits for nothing. */
  readonly now: string;
  /** What takes longer to find out, in the order in which it is shown. Any may be empty. */
  readonly later: readonly Promise<string>[];
}

export class Screens {
  private readonly types: TypeChecker;

  constructor(
    private readonly root: string,
    private readonly cache: ResultCache,
  ) {
    this.types = new TypeChecker(root, cache);
  }

  build(situation: Situation): Screen {
    const { course, verdict } = situation;
    const own = tryOwnPuzzles(this.root, course, verdict, this.cache);
    return {
      now: paragraphs(this.verdictView(situation), hollowView(verdict)),
      later: [
        own.then((results) => paragraphs(...results.map(ownPuzzleView)), messageOf),
        this.types.errors().then(typeErrorsView),
      ],
    };
  }

  close(): Promise<void> {
    return this.types.close();
  }

  private verdictView({ course, verdict, inHand, setting }: Situation): string {
    if (headlineOf(verdict))
      return redScreen(course, verdict, adviceOn(this.root, course, verdict), setting);
    if (!inHand) return finishedScreen(course, verdict, !readState(this.root));
    if (setting.isPartial) return `${MARKS.passed} ${nameOf(inHand)} is green.`;
    return greenScreen(course, verdict, inHand, refactoringPrompt(this.root, inHand));
  }
}
