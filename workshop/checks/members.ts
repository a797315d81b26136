// Compares lists whose order does not matter.

import { inspect } from 'node:util';
import { isGrid, isObject } from './mismatch';

/** The members that `others` lacks. A repeat counts as another member. */
export function without(members: readonly string[], others: readonly string[]): string[] {
  const spare = new Map<string, number>();
  for (const other of others) spare.set(other, (spare.get(other) ?? 0) + 1);
  return members.filter((member) => {
    const count = spare.get(member) ?? 0;
    spare.set(member, count - 1);
    return count <= 0;
  });
}

/** Writes a member in full, with only those fields that the expected members have. */
export function describeLike(expected: readonly unknown[]): (member: unknown) => string {
  const pattern = patternOf(expected);
  const inFull = { breakLength: Infinity, compact: true, depth: null, maxArrayLength: null };
  return (member) => inspect(trimmed(member, pattern), inFull);
}

/** What some values hold between them: in their items if they are arrays, or else in their fields. */
interface Pattern {
  readonly items?: Pattern;
  readonly fields: readonly (readonly [string, Pattern])[];
}

function patternOf(values: readonly unknown[]): Pattern {
  const items = values.filter(Array.isArray).flat();
  const records = values.filter(isObject).filter((one) => !Array.isArray(one) && !isGrid(one));
  const names = new Set(records.flatMap(Object.keys));
  return {
    items: items.length > 0 ? patternOf(items) : undefined,
    fields: [...names].map((name) => [name, patternOf(records.map((record) => record[name]))]),
  };
}

function trimmed(value: unknown, { items, fields }: Pattern): unknown {
  if (!isObject(value)) return value === 0 ? 0 : value;
  if (isGrid(value)) return value.rows();
  if (Array.isArray(value)) return items ? value.map((item) => trimmed(item, items)) : value;
  if (fields.length === 0) return value;
  return Object.fromEntries(fields.map(([name, inner]) => [name, trimmed(value[name], inner)]));
}
