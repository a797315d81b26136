// Holds a program to its cases. What that finds out is plain data.

/** The answer to each part that is judged, or none. */
export type Reply = readonly string[] | 'refusal';

export interface Case {
  readonly name: string;
  readonly rule: string;
  readonly text: string;
  readonly expected: Reply;
  /** Only the full specification needs it, and no real input. */
  readonly isBeyond: boolean;
}

/** One run of the program. */
export interface Attempt {
  /** Undefined if it was stopped, or ended well without every answer. */
  readonly reply?: Reply;
  /** How many of the answers it gave. */
  readonly answers?: number;
  readonly wasStopped: boolean;
  /** What it did, in words. */
  readonly got: string;
  readonly stdout: string;
  readonly stderr: string;
}

/** A case has no attempt if the program had to be stopped on one like it, or failed a more urgent one. */
export interface Tried extends Case {
  readonly attempt?: Attempt;
}

export type Failed = Required<Tried>;

/**
 * Tries each case in turn, those that real inputs need first, and the rest only if they pass. To
 * save waiting, a program that has to be stopped is spared the rest of that Rule; and all the
 * rest, if that was its first case.
 */
export async function judge(
  cases: readonly Case[],
  attempt: (next: Case, done: number) => Promise<Attempt>,
): Promise<Tried[]> {
  const all: Tried[] = [];
  for (const next of cases.toSorted((a, b) => Number(a.isBeyond) - Number(b.isBeyond))) {
    const stopped = all.filter(({ attempt }) => attempt?.wasStopped);
    const isSpared =
      (next.isBeyond && all.some((tried) => !tried.isBeyond && !hasPassed(tried))) ||
      stopped.some(({ rule }) => rule === next.rule) ||
      (stopped.length > 0 && stopped[0] === all[0]);
    all.push(isSpared ? next : { ...next, attempt: await attempt(next, all.length) });
  }
  return all;
}

export function replyText(reply: Reply): string {
  return reply === 'refusal' ? 'a refusal' : reply.join(' and ');
}

export function hasPassed({ attempt, expected }: Tried): boolean {
  return attempt?.reply !== undefined && replyText(attempt.reply) === replyText(expected);
}

export function hasFailed(tried: Tried): tried is Failed {
  return tried.attempt !== undefined && !hasPassed(tried);
}

/** What real inputs need comes before the rest. */
export function smallestFailure(all: readonly Tried[]): Failed | undefined {
  return all
    .filter(hasFailed)
    .sort((a, b) => Number(a.isBeyond) - Number(b.isBeyond) || a.text.length - b.text.length)
    .at(0);
}

/** The shape that `judge --json` prints. It may gain keys, and never lose one. */
export function judgementJson(all: readonly Tried[], saved?: string): string {
  const failures = all
    .filter(hasFailed)
    .map(({ name, text, expected, attempt, rule, isBeyond }) => ({
      name,
      puzzle: text,
      expected: replyText(expected),
      got: attempt.got,
      rule,
      beyond: isBeyond,
    }));
  return JSON.stringify({
    passed: all.filter(hasPassed).length,
    failed: failures.length,
    notRun: all.filter(({ attempt }) => !attempt).length,
    failures,
    saved: saved ?? null,
  });
}
