// The keys that both modes have.

import { Exercise } from '../../course/course';
import { hasModelAnswer } from '../../course/state';
import { attemptView, lastAttempt } from '../rescue/attempt';
import { examplesIn, reset, solutionOf } from '../rescue/rescue';
import { Action, Keys, Session } from './session';

export function resetKey(session: Session, exercise: Exercise): Action {
  const { root } = session.workspace;
  const also = examplesIn(root, exercise).length > 0 ? ', and put your examples aside' : '';
  const question = `Replace ${exercise.source} with the starter${also}?`;
  return session.rescue('reset', question, (git) => reset(git, exercise));
}

export function comparisonKeys(session: Session, exercise: Exercise, isGreen: boolean): Keys {
  const { root } = session.workspace;
  const attempt = isGreen && lastAttempt(root, exercise);
  return {
    ...(hasModelAnswer(root, exercise) && {
      s: session.aside('solution', () => solutionOf(root, exercise)),
    }),
    ...(attempt && { a: session.aside('attempt', () => attemptView(root, exercise, attempt)) }),
  };
}
