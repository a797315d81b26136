// The help between the last hint and the whole answer: one green of the walkthrough.

import { Exercise } from '../../course/course';
import { Frame, playWalkthrough } from '../../course/frames';
import { withWhatItNeeds } from '../../course/typing';
import { Failure } from '../../course/verdict';
import { readIfThere } from '../../shared/files';
import { nameOf } from '../screen/progress';
import { prose } from '../../shared/prose';
import { indent, lines, paint, paragraphs, wrap } from '../../shared/text';

export async function nextMove(
  root: string,
  exercise: Exercise,
  failure: Failure | undefined,
): Promise<string> {
  if (!failure) return `${nameOf(exercise)} is green, so there is no next move.`;
  const { frames } = await playWalkthrough(root, exercise);
  const isRunning = !['syntax', 'incomplete'].includes(failure.problem.kind);
  if (!isRunning || failure.isOutsideSpecs)
    return 'The specs cannot run as things are. Mend that first, and the next move can be shown.';
  const line = failure.at.file === exercise.feature ? failure.at.line : undefined;
  const index = redFor(frames, failure.title, line);
  const [red, green] = index < 0 ? [] : frames.slice(index);
  const title = failure.title;
  if (!red || !green)
    return wrap(`The walkthrough has no move for "${title}". After it come "solution" and "skip".`);
  const theirs = readIfThere(root, exercise.source) ?? '';
  return paragraphs(
    lines(
      paint.bold(wrap(`${nameOf(exercise)}: the next move, for "${title}"`)),
      red.title !== failure.title &&
        indent(
          wrap(`The walkthrough has no beat for it. This is the one before, for "${red.title}".`),
          2,
        ),
    ),
    indent(prose(green.why), 2),
    indent(withWhatItNeeds(green.code, green.source, theirs).trimEnd(), 4),
    "That is the walkthrough's code at this point. Yours may differ, and be as good.",
  );
}

/** A scenario that is no red passes as soon as the red before it does. */
export function redFor(frames: readonly Frame[], title: string, line?: number): number {
  const own = frames.findIndex((frame) => frame.colour === 'Red' && frame.title === title);
  if (own >= 0 || line === undefined) return own;
  return frames.findLastIndex(({ scenarioLine = Infinity }) => scenarioLine <= line);
}
