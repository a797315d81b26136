import { basename } from 'node:path';
import { types } from 'node:util';
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { isGrid } from '../../features/support/shapes';
import type { Grid } from '../../src/grid/grid';

const USUAL_SEED = 1951;

/** The same on every run, so a verdict never flickers. `test --seed N` chooses another. */
export const seed = Number(process.env.KATA_SEED ?? USUAL_SEED);

const inputs = new Map<string, unknown>();

/**
 * Inside a property: names what the code under test is about to get, to be shown if it fails. A
 * label that is used again replaces its value.
 */
export function given(labelled: Record<string, unknown>) {
  for (const [label, value] of Object.entries(labelled)) inputs.set(label, value);
}

/**
 * Checks a property. A failure is shrunk to a small case, and comes with the command that replays
 * it. It shows what was `given`, or else the random values, each by its own `toString` if it has one.
 */
export function check<Values extends unknown[]>(property: fc.IProperty<Values>, numRuns = 50) {
  const result = fc.check(property, { seed, numRuns });
  if (!result.failed) return;
  const cause = result.errorInstance;
  if (!types.isNativeError(cause) || !result.counterexample) {
    throw new Error(`${fc.defaultReportMessage(result)}\n\n${replay()}`, { cause });
  }
  inputs.clear();
  property.run(result.counterexample);
  const smallest =
    inputs.size > 0
      ? [...inputs].map(drawLabelled).join('\n').trim()
      : result.counterexample.map(draw).join('\n\n');
  const thrown = ['Error', 'Mismatch'].includes(cause.name) ? '' : `It threw ${cause.name}: `;
  const error = new Error(
    `Smallest failing case:\n\n${smallest}\n\n${thrown}${cause.message}\n\n${replay()}`,
    { cause },
  );
  const frames = cause.stack?.match(/^\s+at .*$/gm) ?? [];
  error.stack = [`Error: ${error.message}`, ...frames].join('\n');
  throw error;
}

function draw(value: unknown): string {
  const drawsItself = typeof value === 'object' && value && Object.hasOwn(value, 'toString');
  if (isGrid(value) && !drawsItself) return drawGrid(value);
  return drawsItself || typeof value === 'string' ? String(value) : fc.stringify(value);
}

function drawLabelled([label, value]: [string, unknown]): string {
  if (isGrid(value)) return `${label}, ${drawGrid(value)}\n`;
  const drawing = draw(value);
  return drawing.includes('\n') ? `${label}:\n${drawing}\n` : `${label}: ${drawing}`;
}

function drawGrid(grid: Grid<unknown>): string {
  const rows = grid.rows().map((row) => row.join(''));
  return [`${grid.width} wide and ${grid.height} high:`, ...rows].join('\n');
}

function replay(): string {
  const file = basename(expect.getState().testPath ?? '', '.ts');
  const [name] = file.split('.');
  const command =
    seed === USUAL_SEED ? `npx jest ${file}` : `npm run kata -- test ${name} --seed ${seed}`;
  return `Replay it with: ${command}`;
}
