import { createHash } from 'node:crypto';
import { Failure } from './verdict';

const LONGEST = 120;

/**
 * What a failure shows, on one line: the wrong value, or the error. It leaves out the wording of an
 * error, which is the participant's own. Code that did not run to an answer has no symptom.
 */
export function symptomOf(failure: Failure): string | undefined {
  const { title, scenario = title, problem } = failure;
  if (failure.isOutsideSpecs || !['wrong', 'input', 'error'].includes(problem.kind))
    return undefined;
  const example = title === scenario ? '' : `${title}: `;
  return example + shortened(whatItGave(failure));
}

function whatItGave({ problem, steps, failedStep = -1 }: Failure): string {
  const { kind, expected, actual, errorName = 'Error' } = problem;
  if (expected !== undefined && actual !== undefined)
    return `${oneLine(actual)} instead of ${oneLine(expected)}`;
  const step = steps?.[failedStep]?.text;
  return (kind === 'input' ? 'InputError' : errorName) + (step ? ` at "${step}"` : '');
}

function oneLine(value: string): string {
  const rows = value.trim().split('\n');
  return rows.map((row) => row.trim().replace(/\s+/g, ' ')).join(' / ');
}

/** A hash stands for what is cut off, so two long symptoms are alike only if all of them is. */
function shortened(text: string): string {
  if (text.length <= LONGEST) return text;
  const hash = createHash('sha1').update(text).digest('hex').slice(0, 6);
  return `${text.slice(0, LONGEST - 10)}… (${hash})`;
}
