// What to tell a participant about a failure, beyond the failure itself. This is on the verdict's
// path, so it only reads files. culprit.ts may correct it later.

import { Advice } from '../../course/advice';
import { Case, failedLineOf } from './case';
import { earnedNudges } from './nudges';
import { placeToEdit } from './place';
import { slipIn } from './slips/slips';

export function adviceOn(theCase: Case): Advice {
  const { failure, isOwnSpec } = theCase;
  const slip = slipIn(theCase);
  if (slip) {
    // The name of an error says too little to earn a nudge once its cause is known.
    const earned = failure.problem.kind === 'wrong' ? earnedNudges(theCase) : [];
    return { edit: slip.place, nudges: [slip.words, ...earned], problem: slip.problem };
  }
  const edit = placeToEdit(theCase);
  const isDispute = isOwnSpec && ['wrong', 'input', 'error'].includes(failure.problem.kind);
  return isDispute
    ? bothSides(theCase, { edit, nudges: [] })
    : { edit, nudges: earnedNudges(theCase) };
}

function bothSides({ work, failure }: Case, advice: Advice): Advice {
  const { steps, failedStep = -1, problem } = failure;
  const spec = failedLineOf(failure);
  if (!advice.edit?.file.startsWith('src/')) {
    const isUnplaced = !advice.edit && problem.fault === 'missing-step';
    return isUnplaced ? { ...advice, edit: spec } : advice;
  }
  const step = steps?.[failedStep];
  const { file, line } = step?.definedAt ?? {};
  const definition =
    file && work.areTheirLines(file, line) ? `, as ${file}:${line} defines it,` : '';
  const question = step ? `Is the step "${step.text}"${definition} right` : 'Is the test right';
  const name = problem.trace.at(0)?.name ?? failure.used?.at(0)?.name;
  const words = `This ${step ? 'scenario' : 'test'} is your own, so either side may be at fault. ${question}, or is ${name ? `\`${name}\`` : 'the code'}?`;
  return { ...advice, or: spec, nudges: [words] };
}
