// The keys that both modes have.

import { Exercise } from '../../course/course';
import { hasModelAnswer } from '../../course/state';
import { ROOT } from '../../shared/files';
import { attemptView, lastAttempt } from '../rescue/attempt';
import { examplesIn, reset, solutionOf } from '../rescue/rescue';
import { Action, Keys, Session } from './session';

export function resetKey(session: Session, exercise: Exercise): Action {
  const also = examplesIn(ROOT, exercise).length > 0 ? ', and put your examples aside' : '';
  const question = `Replace ${exercise.source} with the starter${also}?`;
  return session.rescue('reset', question, (git) => reset(git, exercise));
}

export function comparisonKeys(session: Session, exercise: Exercise, isGreen: boolean): Keys {
  const attempt = isGreen && lastAttempt(ROOT, exercise);
  return {
    ...(hasModelAnswer(ROOT, exercise) && {
      s: session.aside('solution', () => solutionOf(exercise)),
    }),
    ...(attempt && { a: session.aside('attempt', () => attemptView(ROOT, exercise, attempt)) }),
  };
}
