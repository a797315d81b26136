import { replyText } from '../../marking/judge/judgement';
import { reportProgress } from '../../guard/inside/report';
import { restartClock } from '../../guard/inside/watchdog';
import { trackNamed } from '../../tracks';

export interface Puzzle {
  readonly name: string;
  readonly text: string;
  readonly expected?: string;
}

/** Reports what `src/` replies to each puzzle, up to the first reply that is not as expected. */
export function run({ track, puzzles }: { track: string; puzzles: readonly Puzzle[] }): null {
  for (const { text, expected } of puzzles) {
    restartClock();
    const reply = replyTo(track, text);
    reportProgress(reply);
    if (expected !== undefined && reply !== expected) break;
  }
  return null;
}

/** Seen from outside, any error is a refusal. */
function replyTo(track: string, text: string): string {
  try {
    const { part1, part2 } = trackNamed(track).solve(text);
    return replyText([part1, part2]);
  } catch {
    return replyText('refusal');
  }
}
