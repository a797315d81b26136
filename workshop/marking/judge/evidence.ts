// The puzzle that a program failed, kept as a file and drawn.

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { loadCourse } from '../../course/course';
import { Case } from './judgement';
import { isAssignment } from '../../course/state';
import { statIfThere, writeWhole } from '../../shared/files';
import { closing, Guard } from '../../guard/guard';
import { inSolvedCourse } from '../../specs/trial';
import { drawnOf } from '../../tracks/draw/drawn';
import { traceOf } from '../../tracks/draw/trace';
import { Track } from '../../tracks/track';
import { terminalOf } from '../../tracks/draw/pictures/picture';

/** A larger one would not fit a screen. */
const MOST_DRAWN = 1500;

/** The name comes from the text, so that no other puzzle is ever overwritten. */
export function savePuzzle(folder: string, { name }: Track, text: string): string {
  const hash = createHash('sha1').update(text).digest('hex').slice(0, 6);
  const path = join(folder, 'my-puzzles', `${name}-failed-${hash}.txt`);
  if (!statIfThere(path)) writeWhole(path, text);
  return path;
}

/** The solution as the model answers draw it, if it has one and they are at hand. */
export async function pictureOf(
  root: string,
  track: Track,
  { text, expected }: Case,
): Promise<string | undefined> {
  if (expected === 'refusal' || text.length > MOST_DRAWN || isAssignment(root)) return undefined;
  const drawn = drawnOf([track]).at(0);
  if (!drawn) return undefined;
  const [view] = Object.values(drawn.views);
  const { trace, gaps } = await inSolvedCourse(root, (folder) =>
    closing(new Guard(folder), (guard) =>
      traceOf(guard, loadCourse(root), drawn, { text, layers: view.layers }),
    ),
  );
  if (gaps.length > 0) return undefined;
  return terminalOf(view.draw(trace, {}), [], process.stdout.columns || Infinity);
}
