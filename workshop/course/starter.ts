import { createRequire } from 'node:module';
import { readIfThere } from '../shared/files';
import type * as Blank from './blank';
import { Exercise } from './course';
import { modelAnswer } from './state';

/** An exercise's file with the answer taken out. */
export function deriveStarter(exercise: Exercise, answer: string): Promise<string> {
  // The compiler and Prettier take half a second to load, and most commands never get this far.
  const { blankOut }: typeof Blank = createRequire(__filename)('./blank.ts');
  return blankOut(exercise, answer);
}

/** The starter of an exercise in a folder. */
export async function starterIn(root: string, exercise: Exercise): Promise<string> {
  const kept = readIfThere(root, exercise.starter);
  return kept ?? deriveStarter(exercise, modelAnswer(root, exercise));
}
