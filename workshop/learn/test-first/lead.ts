// Chooses what the next example could be about, and gives no example away.

import { Exercise } from '../../course/course';
import { Mistake } from '../../course/mistakes';
import { Lead, Move } from './standing';
import { Failure } from '../../course/verdict';
import type { Phrase } from '../../specs/cucumber/phrases';
import { legend, templateOf, writtenOut } from './samples';

export interface Gaps {
  readonly mistakes: readonly Mistake[];
  /** Those that their examples do not catch. */
  readonly survivors: readonly Mistake[];
  readonly unwritten: readonly string[];
  /** The first of the course's hidden scenarios that their code fails. */
  readonly failure?: Failure;
  /** They have written an example since that scenario first led, and it passed at once. */
  readonly isStuck?: boolean;
}

/** A number, a list or a sentence would be no clue. */
const ONE_WORD = /^(?!true|false|undefined|none)[a-z]+$/;

/** The functions of a file that still throw as the starter's do. */
export function unwrittenIn(source: string): string[] {
  const throws = source.matchAll(/^[^/\n]*throw new NotImplemented\(['"](.+?)['"]\)/gm);
  return [...new Set([...throws].map(([, name]) => name))];
}

/** Their code leads. Only when it fails no scenario does a mistake that they have not caught. */
export function leadAmong(
  { source }: Pick<Exercise, 'source'>,
  phrases: readonly Phrase[],
  { mistakes, survivors, unwritten, failure, isStuck }: Gaps,
): Lead {
  const caughtBy = (example: Phrase['example']): Mistake | undefined =>
    (failure ? mistakes : survivors).find((mistake) => isCaughtBy(mistake, example));
  const example = phrases
    .map(({ example }) => example)
    .find((example) => (failure ? example.line === failure.at.line : caughtBy(example)));
  const own = phrases.filter((phrase) => phrase.example.line === example?.line && !phrase.isShared);
  const steps = templateOf(own);
  const called = failure?.used?.find(({ file }) => file === source)?.name;
  const missing = example
    ? unwritten.find((name) => name === failure?.problem.functionName)
    : unwritten.at(0);
  const clue = example ? caughtBy(example)?.clue : survivors.at(0)?.clue;
  return {
    rule: example?.rule,
    unwritten: missing,
    functionName: missing ?? called,
    clue: missing ? undefined : failure ? clueTo(failure, called, clue, isStuck) : clue,
    mayPass: !failure && !missing,
    steps,
    legend: legend(phrases).filter((line) => steps.join().includes(line.split(' ')[0])),
    example: example ? writtenOut(example.title, own) : [],
    line: example?.line,
  };
}

/** The hidden scenario's title is the last resort, since it all but is the example. */
function clueTo(
  { problem, title }: Failure,
  called?: string,
  known?: string,
  isStuck = false,
): string {
  const { kind, actual = '\n', functionName } = problem;
  const yours = `Your ${called ?? 'code'}`;
  if (kind === 'todo')
    return `This needs ${functionName}, of an earlier exercise, which is not written yet.`;
  if (isStuck)
    return `Your last example passed at once. The case that your code fails is: ${title}`;
  if (known) return `${yours} fails a case of this Rule. ${known}`;
  if (kind === 'wrong' && ONE_WORD.test(actual))
    return `${yours} gives "${actual}" in a case of this Rule that needs something else.`;
  return `${yours} fails this case: ${title}`;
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
