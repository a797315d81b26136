// Whether a participant has chosen to work test first.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readNote, writeNote } from '../../branches/work/notes';
import { Course, Exercise } from '../../course/course';
import { Result } from '../../course/verdict';

const NOTE = 'test-first.json';
/** The first two exercises teach the rhythm with given specs. */
const FIRST_OFFER = 2;

/** For every exercise from now on, for none, or for the one with this id. */
export function chooseDriving(root: string, wanted: boolean | string): void {
  if (typeof wanted === 'boolean' || readNote(root, NOTE) !== true) writeNote(root, NOTE, wanted);
}

/** Whether the course's scenarios are to be hidden for this red exercise. */
export function isDriven(
  root: string,
  { id, sheet, ownTests }: Exercise,
  { status }: Result,
): boolean {
  const wanted = readNote(root, NOTE);
  const isBegun = [sheet, ownTests].some((path) => existsSync(join(root, path)));
  return wanted === true ? isBegun || status === 'todo' : wanted === id && isBegun;
}

/** Whether the green screen of an exercise offers to drive the next. */
export function offersDriving({ exercises }: Course, { id }: Exercise): boolean {
  const index = exercises.findIndex((exercise) => exercise.id === id);
  return index >= FIRST_OFFER && index < exercises.length - 1;
}
