import { Exercise } from '../../course/course';
import { Failure, failuresOf, Problem, Result, SourcePlace } from '../../course/verdict';
import { Work } from './work';

/** The failure on the screen, and what is known around it. */
export interface Case {
  readonly work: Work;
  /** None for a spec that belongs to no exercise. */
  readonly exercise?: Exercise;
  readonly failure: Failure;
  /** Every failure of the same exercise. */
  readonly failures: readonly Failure[];
  /** Whether the participant wrote the spec, or changed it, and it may be wrong. */
  readonly isOwnSpec: boolean;
}

/** An everyday slip, named in the participant's own terms. */
export interface Slip {
  readonly words: string;
  /** None if there is nothing to open, as with a file that is gone. */
  readonly place?: SourcePlace;
  /** To show in place of the failure's own. */
  readonly problem?: Problem;
}

export function caseOf(work: Work, result: Result, isSpecRight = false): Case {
  const failures = failuresOf(result);
  const [failure] = failures;
  const isOwnSpec = !isSpecRight && isWrittenBy(work, failure);
  const exercise = work.course.exercises.find(({ id }) => id === result.id);
  return { work, exercise, failure, failures, isOwnSpec };
}

/** The step that failed, or else the start of the spec. */
export function failedLineOf({ at, steps, failedStep = -1 }: Failure): SourcePlace {
  return { file: at.file, line: steps?.[failedStep]?.line ?? at.line };
}

export function isWrittenBy(work: Work, { at, steps = [], isOutsideSpecs }: Failure): boolean {
  if (isOutsideSpecs) return false;
  return (
    work.areTheirLines(at.file, at.line) ||
    steps.some(({ line, argument }) => {
      // A doc string has a line of quotes before its rows. After a table, that is one line too many.
      const count = 1 + argument.length + (argument.length > 0 ? 1 : 0);
      return work.areTheirLines(at.file, line, count);
    })
  );
}
