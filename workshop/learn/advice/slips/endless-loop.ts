import type { Node } from '@babel/types';
import { Case, Slip } from '../case';
import { all } from '../source';

const LOOPS = ['WhileStatement', 'DoWhileStatement', 'ForStatement', 'ForOfStatement'] as const;

/** The guard finds the function that never returns. This finds the loop in it. */
export function endlessLoop({ work, failure: { problem } }: Case): Slip | undefined {
  if (problem.reason !== 'time' && problem.reason !== 'memory') return undefined;
  for (const { file, line = 0 } of problem.trace.filter(({ file }) => work.isTheirs(file))) {
    const holder = work.source(file).statementAt(line);
    const loops = holder ? LOOPS.flatMap((type): Node[] => all(holder, type)) : [];
    const around = loops.filter(({ loc }) => loc && loc.start.line <= line && line <= loc.end.line);
    const [loop] = (around.length > 0 ? around : loops).toSorted(
      (a, b) => Number(isCounted(a)) - Number(isCounted(b)) || (b.start ?? 0) - (a.start ?? 0),
    );
    const place = { file, line: loop?.loc?.start.line };
    if (loop)
      return {
        words: `The code was stopped in the function that has the loop at ${file}:${place.line}. What should end that loop, and does each round bring it nearer?`,
        place,
      };
  }
  return undefined;
}

/** Such a loop is the less likely to be endless. */
function isCounted(loop: Node): boolean {
  return (
    loop.type === 'ForOfStatement' ||
    (loop.type === 'ForStatement' && Boolean(loop.test && loop.update))
  );
}
