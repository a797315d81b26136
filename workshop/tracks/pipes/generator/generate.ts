import { GeneratedPuzzle, GenerateOptions } from '../../generated';
import { Random } from '../../random';
import { Point } from '../../rows';
import { chooseStart, disguise } from './disguise';
import { growIsland } from './island';
import { readRequest } from './kinds';
import { Plan, planOf } from './plan';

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
  return measured(text, plan, start);
}

export function measured(text: string, plan: Plan, start: Point): BuiltMaze {
  const countWithout = (symbols: RegExp): number => plan.join('').replace(symbols, '').length;
  return { text, plan, start, length: countWithout(/[IO]+/g), enclosed: countWithout(/[^I]+/g) };
}

export function generatePipes(options: GenerateOptions): GeneratedPuzzle {
  const { text, length, enclosed } = buildMaze(options);
  return { puzzle: 'pipes', text, part1: String(length / 2), part2: String(enclosed) };
}
