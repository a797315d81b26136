import { Course, Exercise } from '../../course/course';
import { SpecFiles } from '../../course/specs';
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

/** The specs that the next save will probably need: those of the exercise that is red, or in hand. */
export function likelySpecs({ exercises }: Course, verdict: Verdict, inHand?: Exercise): SpecFiles {
  const likely = exercises.find(({ id }) => id === currentOf(verdict)?.id) ?? inHand;
  return likely
    ? { features: [likely.feature], tests: [likely.spec, likely.checks] }
    : { features: [], tests: [] };
}
