import type { Point } from '../../../../src/grid/point';
import { GeneratedPuzzle, GenerateOptions } from '../../generated';
import { Random } from '../../random';
import { chooseStart, disguise } from './disguise';
import { growIsland } from './island';
import { readRequest } from './kinds';
import { Plan, planOf } from './plan';

export { PIPES_KINDS } from './kinds';

/** A maze, with all that is known of it from the way in which it was built. */
export interface BuiltMaze {
  readonly text: string;
  readonly plan: Plan;
  readonly start: Point;
  /** How many cells the loop has. */
  readonly length: number;
  readonly enclosed: number;
}

/** Throws a `Refusal` if no maze could be as `options` ask. */
export function buildMaze(options: GenerateOptions): BuiltMaze {
  const request = readRequest(options);
  const random = new Random(options.seed);
  const plan = planOf(growIsland(request, random));
  const start = chooseStart(plan, request, random);
  const text = disguise(plan, start, request, random);
  return { text, plan, start, length: count(plan, /[^IO]/g), enclosed: count(plan, /I/g) };
}

export function generatePipes(options: GenerateOptions): GeneratedPuzzle {
  const { text, length, enclosed } = buildMaze(options);
  return { puzzle: 'pipes', text, part1: String(length / 2), part2: String(enclosed) };
}

function count(plan: Plan, symbols: RegExp): number {
  return plan.reduce((total, row) => total + (row.match(symbols)?.length ?? 0), 0);
}
