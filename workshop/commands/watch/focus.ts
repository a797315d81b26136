import { Course, Exercise } from '../../course/course';
import { currentOf, Verdict } from '../../course/verdict';

/**
 * The exercise in hand after a verdict. It stays in hand once it is green, until the participant
 * moves on, and also while they mend an earlier one that they have broken.
 */
export function focusAfter(
  { exercises }: Course,
  verdict: Verdict,
  before?: Exercise,
): Exercise | undefined {
  const red = currentOf(verdict);
  const inHand = exercises.find(({ id }) => id === before?.id);
  if (inHand && red?.status !== 'todo') return inHand;
  return exercises.find(({ id }) => id === red?.id);
}
