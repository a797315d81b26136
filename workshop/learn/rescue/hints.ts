import { createRequire } from 'node:module';
import { readNote, writeNote } from '../../branches/work/notes';
import { Exercise } from '../../course/course';
import { hintsOf } from '../../course/lesson';
import { isAssignment } from '../../course/state';
import { failuresOf, Result } from '../../course/verdict';
import { walkthroughOf } from '../../course/walkthrough';
import { readIfThere } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { nameOf } from '../screen/progress';
import { prose } from '../../shared/prose';
import { indent, lines, paint, paragraphs } from '../../shared/text';
import type * as NextMove from './next-move';

/** The hints seen so far, and one more. After the last, that is a move for the failure that `run` finds. */
export async function nextHint(
  root: string,
  exercise: Exercise,
  run: () => Promise<Result | undefined> | Result | undefined,
): Promise<string> {
  const hints = hintsOf(root, exercise);
  if (hints.length === 0) throw new Refusal(`${exercise.hints} has no hints.`);
  const { beats } = walkthroughOf(exercise, (path) => readIfThere(root, path));
  const hasMoves = beats.length > 0 && !isAssignment(root);
  const note = noteOf(exercise);
  const asked = (Number(readNote(root, note)) || 0) + 1;
  writeNote(root, note, Math.min(asked, hints.length));
  const shown = hints
    .slice(0, asked)
    .map((hint, index) =>
      lines(
        paint.bold(`${nameOf(exercise)}: hint ${index + 1} of ${hints.length}`),
        indent(prose(hint), 2),
      ),
    );
  if (asked <= hints.length || !hasMoves)
    return paragraphs(...shown, asked >= hints.length && afterTheLast(root, hasMoves));
  // It needs the compiler, which takes half a second to load.
  const { nextMove }: typeof NextMove = createRequire(__filename)('./next-move.ts');
  const result = await run();
  const failures = result ? failuresOf(result) : [];
  // The walkthrough has moves only for the course's specs.
  const failure = failures.find(({ isOwn }) => !isOwn) ?? failures.at(0);
  return paragraphs(...shown, await nextMove(root, exercise, failure));
}

export function forgetHints(root: string, exercise: Exercise): void {
  writeNote(root, noteOf(exercise), 0);
}

function noteOf({ id }: Exercise): string {
  return `hints-${id}.json`;
}

function afterTheLast(root: string, hasMoves: boolean): string {
  if (hasMoves) return 'That is the last hint. Ask again to see the code of the next small move.';
  return `That is the last hint.${isAssignment(root) ? '' : ' After it come "solution" and "skip".'}`;
}
