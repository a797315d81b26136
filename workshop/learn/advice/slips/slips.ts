// Everyday slips, found by rules that know nothing of any one exercise.

import { Case, Slip } from '../case';
import { arrowStep } from './arrow-step';
import { endlessLoop } from './endless-loop';
import { unclosedBracket } from './unclosed';
import { missingFile } from './missing-file';
import { hiddenName, missingImport, plainError, wrongImport } from './names';
import { changedArray, wrongResult } from './results';
import { silentCallback } from './silent-callback';

const RULES = [
  missingFile,
  arrowStep,
  hiddenName,
  missingImport,
  wrongImport,
  plainError,
  wrongResult,
  changedArray,
  silentCallback,
];

/** What the first rule that fits has to say. */
export function slipIn(theCase: Case): Slip | undefined {
  if (!['wrong', 'input', 'error', 'export'].includes(theCase.failure.problem.kind))
    return endlessLoop(theCase) ?? unclosedBracket(theCase);
  for (const rule of RULES) {
    const slip = rule(theCase);
    if (slip) return slip;
  }
  return undefined;
}
