import { createRequire } from 'node:module';
import type * as Blank from './blank';
import { Exercise } from './course';

/** An exercise's file with the answer taken out. */
export function deriveStarter(exercise: Exercise, answer: string): Promise<string> {
  // The compiler and Prettier take half a second to load, and most commands never get this far.
  const { blankOut }: typeof Blank = createRequire(__filename)('./blank.ts');
  return blankOut(exercise, answer);
}
