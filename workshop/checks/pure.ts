import { types } from 'node:util';
import { Mismatch } from './mismatch';
import { callPurely, changeOf, copyOf } from './purity';

/** The check behind `toBePureOn`. */
export function expectPure(fn: (...args: unknown[]) => unknown, ...calls: unknown[][]): void {
  if (calls.length === 0 || !calls.every(Array.isArray)) {
    throw new TypeError('toBePureOn takes one list of arguments for each call: ([a, b], [c, d])');
  }
  const functionName = fn.name || 'The function';
  // A generator does its work when it is read.
  const run = (...args: unknown[]): unknown => {
    const result = fn(...args);
    return types.isGeneratorObject(result) ? [...result] : result;
  };
  let last: unknown;
  const answer = (args: unknown[]): unknown =>
    copyOf((last = callPurely(functionName, run, args, last)));
  const firstAnswers = calls.map(answer);
  for (const [n, args] of calls.entries()) {
    const change = changeOf(firstAnswers[n], answer(args));
    if (!change) continue;
    const message = `${functionName} gave two answers for the same arguments.

first    ${change.expected}
later    ${change.actual}`;
    throw new Mismatch(message, { ...change, fault: 'kept-state', functionName });
  }
}
