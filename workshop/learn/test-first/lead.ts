// Chooses what the next example could be about, and gives no example away.

import { Mistake } from '../../course/mistakes';
import { Lead, Move } from '../../course/standing';
import { Failure } from '../../course/verdict';
import type { Phrase } from '../../specs/cucumber/phrases';
import { legend, stepsLike, writtenOut } from './samples';

export interface Gaps {
  readonly survivors: readonly Mistake[];
  readonly unwritten: readonly string[];
  /** Those of the course's hidden scenarios that the lead may follow. */
  readonly failures: readonly Failure[];
}

/** Of a grid on the screen. The sheet has it whole. */
const MOST_ROWS = 4;

/** The functions of a file that still throw as the starter's do. */
export function unwrittenIn(source: string): string[] {
  const throws = source.matchAll(/^[^/\n]*throw new NotImplemented\(['"](.+?)['"]\)/gm);
  return [...new Set([...throws].map(([, name]) => name))];
}

/** A feature goes from simple to hard, so its earliest scenario that fills a gap is the smallest step. */
export function leadAmong(phrases: readonly Phrase[], gaps: Gaps): Lead {
  const { survivors, unwritten, failures } = gaps;
  const failureAt = ({ line }: Phrase['example']): Failure | undefined =>
    failures.find(({ at }) => at.line === line);
  const survivorOf = (example: Phrase['example']): Mistake | undefined =>
    survivors.find((mistake) => isCaughtBy(mistake, example));
  const example = phrases
    .map(({ example }) => example)
    .find((example) => failureAt(example) ?? survivorOf(example));
  if (!example)
    return {
      unwritten: unwritten.at(0),
      clue: survivors.at(0)?.clue,
      steps: [],
      legend: [],
      example: [],
    };

  const own = phrases.filter((phrase) => phrase.example.line === example.line && !phrase.isShared);
  const steps = stepsLike(own, phrases, MOST_ROWS);
  const { problem } = failureAt(example) ?? {};
  return {
    rule: example.rule,
    unwritten: unwritten.find((name) => name === problem?.functionName),
    clue: survivorOf(example)?.clue,
    steps,
    legend: legend(phrases).filter((line) => steps.join().includes(line.split(' ')[0])),
    example: writtenOut(example.title, own),
    line: example.line,
  };
}

/** The lines of the course's example that a move is about, if there is one. */
export function exampleOf(move: Move): readonly string[] {
  if (move.kind === 'write') return move.lead.example;
  const failure = move.kind === 'missed' ? move.result.scenarios.failures.at(0) : undefined;
  return failure?.steps ? writtenOut(failure.title, failure.steps) : [];
}

/** Of an outline, the row that catches a mistake is the one that its symptom names. */
function isCaughtBy({ scenario, symptom }: Mistake, example: Phrase['example']): boolean {
  if (scenario !== example.scenario) return false;
  return example.title === scenario || (symptom?.startsWith(`${example.title}: `) ?? true);
}
