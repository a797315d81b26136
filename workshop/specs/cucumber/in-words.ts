// A step compares in the feature's words, so its failure needs no word of Jest's.

import { Mismatch, mismatch, show } from '../../checks/mismatch';
import { compared, Picture } from '../../shared/side-by-side';

interface Comparison {
  readonly name?: string;
  readonly pass: boolean;
  readonly expected: unknown;
  readonly actual: unknown;
}

export interface DocStrings {
  /** That of the step which failed. */
  readonly own?: string;
  /** The latest one before it. */
  readonly earlier?: string;
}

/** A failed `toBe` or `toEqual` as "expected" and "yours". Anything else is left as it is. */
export function inWords(error: unknown, docStrings: DocStrings): unknown {
  const comparison: Comparison | undefined = Object(error).matcherResult;
  if (!comparison || comparison.pass || !/^to(Be|Equal)$/.test(comparison.name ?? '')) return error;
  const { expected, actual } = comparison;
  if (typeof expected === 'string' && (expected.includes('\n') || expected === docStrings.own))
    return (typeof actual === 'string' && drawn(actual, expected, docStrings.earlier)) || error;
  const words = [wordsFor, show]
    .map((describe) => [describe(expected), describe(actual)])
    .find(([right, yours]) => right !== yours);
  return words ? mismatch(words[0], words[1]) : error;
}

function wordsFor(value: unknown): string {
  if (typeof value === 'string') return value.trim() ? value : show(value);
  const isWords = Array.isArray(value) && value.every((item) => typeof item === 'string');
  return isWords ? value.join(', ') || 'none' : show(value);
}

/** Only grids are drawn side by side. Jest's diff suits any other text better. */
function drawn(actual: string, expected: string, earlier = ''): Mismatch | undefined {
  const rowsOf = /\S +\S/.test(expected) ? spacedRows : plainRows;
  if (cellsIn(rowsOf(expected)) === 0) return undefined;
  const [yours, right, given] = [rowsOf(actual), rowsOf(expected), plainRows(earlier)];
  const isGivenNews = cellsIn(given) === cellsIn(right) && earlier !== expected;
  const comparison = compared(yours, right, isGivenNews ? given : undefined);
  return comparison && new Mismatch(comparison.drawing, { ...comparison.sides, isDrawn: true });
}

function plainRows(text: string): Picture {
  return text.split('\n');
}

/** Such as `1951 2311`. */
function spacedRows(text: string): Picture {
  return text.split('\n').map((row) => row.trim().split(/ +/));
}

/** 0 unless the rows make a rectangle. */
function cellsIn(rows: Picture): number {
  return rows.every((row) => row.length === rows[0].length) ? rows.length * rows[0].length : 0;
}
