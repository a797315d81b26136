// Two faults that no single result shows: a function changes its argument, or a call changes the
// result of the call before. To see them, copy the value before the call and compare it afterwards.

import { types } from 'node:util';
import { firstDifference } from './difference';
import { isGrid, isObject, Mismatch, show } from './mismatch';

// A global is slow to reach inside Jest's sandbox.
const { isArray } = Array;
const { keys } = Object;

const ORDINALS = ['first', 'second', 'third', 'fourth'];
const MOST_CELLS = 200_000;
const SHORT = 60;

/** Makes the call, and fails if it changes one of `args`, or `earlierResult`. */
export function callPurely<Args extends unknown[], Result>(
  functionName: string,
  call: (...args: Args) => Result,
  args: Args,
  earlierResult?: unknown,
): Result {
  const before = copyOf([...args, earlierResult]) as unknown[];
  const result = call(...args);
  const after = copyOf([...args, earlierResult]) as unknown[];
  for (const n of before.keys()) {
    const change = changeOf(before[n], after[n]);
    if (!change) continue;
    const which = args.length > 1 && n < ORDINALS.length ? `${ORDINALS[n]} argument` : 'argument';
    const [fault, what] =
      n < args.length
        ? (['changed-argument', `changed its ${which}, which belongs to its caller`] as const)
        : (['kept-state', 'changed the result that an earlier call had returned'] as const);
    const message = `${functionName} ${what}.\n\nbefore   ${change.expected}\nafter    ${change.actual}`;
    throw new Mismatch(message, { ...change, fault, functionName });
  }
  return result;
}

/** Two copies in words, if they differ: whole if they are short, or else where they first differ. */
export function changeOf(
  before: unknown,
  after: unknown,
): { expected: string; actual: string } | undefined {
  const lost = firstDifference(after, before);
  const gained = lost ? undefined : firstDifference(before, after);
  const change =
    lost ?? (gained && { ...gained, expected: gained.actual, actual: gained.expected });
  if (!change) return undefined;
  const [expected, actual] = [show(before), show(after)];
  if (Math.max(expected.length, actual.length) <= SHORT) return { expected, actual };
  const where = change.path && `${change.path} is `;
  return { expected: where + show(change.expected), actual: where + show(change.actual) };
}

/** All that can be seen of a value now. What an object keeps private is its own business. */
export function copyOf(whole: unknown): unknown {
  const copies = new Map<object, unknown>();
  const copy = (value: unknown): unknown => {
    if (!isObject(value)) return typeof value === 'function' ? 'a function' : value;
    if (!copies.has(value)) {
      copies.set(value, 'itself');
      copies.set(value, contentsOf(value, copy));
    }
    return copies.get(value);
  };
  return copy(whole);
}

function contentsOf(value: Record<string, unknown>, copy: (value: unknown) => unknown): unknown {
  try {
    if (isArray(value)) return value.map(copy);
    if (isGrid(value)) return value.width * value.height > MOST_CELLS ? [] : copy(value.rows());
    if ('size' in value && (types.isMap(value) || types.isSet(value))) return [...value].map(copy);
    const fields: Record<string, unknown> = {};
    for (const key of keys(value)) fields[key] = copy(value[key]);
    return fields;
  } catch {
    // A broken view throws when it is read. The step that reads it will report that.
    return 'unreadable';
  }
}

/** The check behind `toBePureOn`. */
export function expectPure(fn: (...args: unknown[]) => unknown, ...calls: unknown[][]): void {
  if (calls.length === 0 || !calls.every(isArray)) {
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
