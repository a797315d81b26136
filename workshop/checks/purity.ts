// Two faults that no single result shows: a function changes its argument, or a call changes the
// result of the call before. To see them, copy the value before the call and compare it afterwards.

import { types } from 'node:util';
import { firstDifference } from './difference';
import { Mismatch, show } from './mismatch';
import { isGrid, isObject } from './shapes';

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

function contentsOf(value: object, copy: (value: unknown) => unknown): unknown {
  try {
    if (Array.isArray(value)) return value.map(copy);
    if (isGrid(value)) return value.width * value.height > MOST_CELLS ? [] : copy(value.rows());
    if (types.isMap(value) || types.isSet(value)) return [...value].map(copy);
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, copy(field)]));
  } catch {
    // A broken view throws when it is read. The step that reads it will report that.
    return 'unreadable';
  }
}
