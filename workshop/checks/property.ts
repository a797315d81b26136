import { basename, dirname } from 'node:path';
import { types } from 'node:util';
import { expect } from 'expect';
import fc from 'fast-check';
import type { Grid } from '../../src/grid/grid';
import { isGrid } from './mismatch';
import { changeOf, copyOf } from './purity';

const USUAL_SEED = 1951;
const CHANGED = '\n\nThat is how it went in. A function then changed its argument.';

interface Smallest {
  readonly cause: unknown;
  readonly drawing: string;
}

/** The same on every run, so a verdict never flickers. `test --seed N` chooses another. */
export const seed = Number(process.env.KATA_SEED ?? USUAL_SEED);

/** What has been `given`, already drawn. There is a map only while a failure is being shrunk. */
let drawings: Map<string, string> | undefined;

/**
 * Inside a property: names what the code under test is about to get, to be shown if it fails. A
 * label that is used again replaces its value. A value that is slow to write can be a function.
 */
export function given(labelled: Record<string, unknown>): void {
  if (!drawings) return;
  for (const [label, value] of Object.entries(labelled)) {
    drawings.set(label, drawLabelled(label, typeof value === 'function' ? value() : value));
  }
}

/**
 * Checks a property. A failure is shrunk to a small case, and comes with the command that replays
 * it. It shows what was `given`, or else the random values, each by its own `toString` if it has one.
 */
export function check<Values extends unknown[]>(
  property: fc.IProperty<Values>,
  numRuns = 50,
): void {
  const result = fc.check(property, { seed, numRuns, endOnFailure: true });
  if (!result.failed) return;
  // Code that keeps state may not fail a second time.
  const { cause, drawing } = smallestFailure(property, numRuns) ?? {
    cause: result.errorInstance,
    drawing: result.counterexample?.map(draw).join('\n\n'),
  };
  if (!types.isNativeError(cause) || drawing === undefined) {
    throw new Error(`${fc.defaultReportMessage(result)}\n\n${replay()}`, { cause });
  }
  const thrown = ['Error', 'Mismatch'].includes(cause.name) ? '' : `It threw ${cause.name}: `;
  const error = new Error(
    `Smallest failing case:\n\n${drawing}\n\n${thrown}${cause.message}\n\n${replay()}`,
    { cause },
  );
  const frames = cause.stack?.match(/^\s+at .*$/gm) ?? [];
  error.stack = [`Error: ${error.message}`, ...frames].join('\n');
  throw error;
}

/** Like `check`, but tries every one of these cases, in order. */
export function checkEach<T>(cases: readonly T[], expectRight: (one: T) => void): void {
  for (const one of cases) {
    try {
      expectRight(one);
    } catch (error) {
      // Fails again, and this time draws the case.
      check(fc.property(fc.constant(one), expectRight), 1);
      throw error;
    }
  }
}

/** Checks again, and shrinks. Each case is drawn before it is run, since the code may change it. */
function smallestFailure<Values extends unknown[]>(
  property: fc.IProperty<Values>,
  numRuns: number,
): Smallest | undefined {
  let smallest: Smallest | undefined;
  const run = (values: Values): ReturnType<typeof property.run> => {
    const [unlabelled, before] = [values.map(draw).join('\n\n'), copyOf(values)];
    const labelled = (drawings = new Map<string, string>());
    const outcome = property.run(values);
    drawings = undefined;
    if (outcome && 'error' in outcome) {
      const drawing = [...labelled.values()].join('\n').trim() || unlabelled;
      const note = changeOf(before, copyOf(values)) ? CHANGED : '';
      smallest = { cause: outcome.error, drawing: drawing + note };
    }
    return outcome;
  };
  fc.check(Object.assign(Object.create(property), { run }), { seed, numRuns });
  return smallest;
}

function draw(value: unknown): string {
  const drawsItself = typeof value === 'object' && value && Object.hasOwn(value, 'toString');
  if (isGrid(value) && !drawsItself) return drawGrid(value);
  return drawsItself || typeof value === 'string' ? String(value) : fc.stringify(value);
}

function drawLabelled(label: string, value: unknown): string {
  if (isGrid(value)) return `${label}, ${drawGrid(value)}\n`;
  const drawing = draw(value);
  return drawing.includes('\n') ? `${label}:\n${drawing}\n` : `${label}: ${drawing}`;
}

function drawGrid(grid: Grid<unknown>): string {
  const rows = grid.rows().map((row) => row.join(''));
  return [`${grid.width} wide and ${grid.height} high:`, ...rows].join('\n');
}

function replay(): string {
  const id = basename(dirname(expect.getState().testPath ?? ''));
  const command =
    seed === USUAL_SEED ? `npx jest ${id}` : `npm run kata -- test ${id} --seed ${seed}`;
  return `Replay it with: ${command}`;
}
