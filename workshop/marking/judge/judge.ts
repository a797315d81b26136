import { Attempt, Case, hasPassed, Tried } from './judgement';

/**
 * Tries each case in turn, those that real inputs need first, and the rest only if they pass. To
 * save waiting, a program that has to be stopped is spared the rest of that Rule; and all the
 * rest, if that was its first case.
 */
export async function judge(
  cases: readonly Case[],
  attempt: (text: string) => Promise<Attempt>,
  onStart: (next: Case, done: number) => void,
): Promise<Tried[]> {
  const all: Tried[] = [];
  for (const next of cases.toSorted((a, b) => Number(a.isBeyond) - Number(b.isBeyond))) {
    const stopped = all.filter(({ attempt }) => attempt?.wasStopped);
    const isSpared =
      (next.isBeyond && all.some((tried) => !tried.isBeyond && !hasPassed(tried))) ||
      stopped.some(({ rule }) => rule === next.rule) ||
      (stopped.length > 0 && stopped[0] === all[0]);
    if (!isSpared) onStart(next, all.length);
    all.push(isSpared ? next : { ...next, attempt: await attempt(next.text) });
  }
  return all;
}
