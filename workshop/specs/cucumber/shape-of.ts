import { inspect, types } from 'node:util';
import { Shape } from '../../course/verdict';

const MOST_MEMBERS = 1000;
const MOST_FIELDS = 20;
const LONGEST = 70;

/** Looks at a value without running any of its code: a getter or a view may throw, or never end. */
export function shapeOf(value: unknown, depth = 4): Shape {
  const kind = kindOf(value);
  const shape = { kind, shown: kind === 'Grid' ? 'a Grid' : shown(value) };
  if (depth === 0 || typeof value !== 'object' || value === null) return shape;
  if (Array.isArray(value) || types.isMap(value) || types.isSet(value)) {
    const members = oneOfEachKind(value.values()).map((member) => shapeOf(member, depth - 1));
    return { ...shape, members };
  }
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value));
  const isPlain = Object.getPrototypeOf(value) === Object.prototype;
  if (!isPlain || fields.length > MOST_FIELDS || fields.some(([, { get }]) => get)) return shape;
  const shapes = fields.map(([name, field]) => [name, shapeOf(field.value, depth - 1)]);
  return { ...shape, fields: Object.fromEntries(shapes) };
}

function kindOf(value: unknown): string {
  if (value === null) return 'null';
  if (typeof value !== 'object') return typeof value;
  if (Array.isArray(value)) return 'Array';
  if (types.isMap(value)) return 'Map';
  if (types.isSet(value)) return 'Set';
  if (types.isPromise(value)) return 'Promise';
  if (types.isGeneratorObject(value)) return 'Generator';
  return 'rows' in value && 'at' in value ? 'Grid' : 'object';
}

function oneOfEachKind(members: Iterable<unknown>): unknown[] {
  const firsts = new Map<string, unknown>();
  let seen = 0;
  for (const member of members) {
    if (!firsts.has(kindOf(member))) firsts.set(kindOf(member), member);
    if (++seen === MOST_MEMBERS) break;
  }
  return [...firsts.values()];
}

function shown(value: unknown): string {
  const options = { breakLength: Infinity, compact: true, customInspect: false, maxArrayLength: 6 };
  const text = inspect(value, { ...options, depth: 1 });
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}
