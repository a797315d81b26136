// Whether a participant has chosen to work test first.

import { readNote, writeNote } from '../../branches/work/notes';
import { Course, Exercise } from '../../course/course';

const NOTE = 'test-first.json';
/** The first two exercises teach the rhythm with given specs. */
const FIRST_OFFER = 2;

export function prefersDriving(root: string): boolean {
  return readNote(root, NOTE) === true;
}

export function chooseDriving(root: string, isWanted: boolean): void {
  writeNote(root, NOTE, isWanted);
}

/** Whether the green screen of an exercise offers to drive the next. */
export function offersDriving({ exercises }: Course, { id }: Exercise): boolean {
  const index = exercises.findIndex((exercise) => exercise.id === id);
  return index >= FIRST_OFFER && index < exercises.length - 1;
}
