// The instructor's own record of the routes that were handed out, which no student can edit.

import { readNote, writeNote } from '../../branches/work/notes';

export interface Assigned {
  /** The commit of the course that the assignment was made from. */
  readonly course: string;
  readonly route: readonly string[];
}

const NOTE = 'assignments.json';

export function assignedIn(root: string): Assigned[] {
  const note = readNote(root, NOTE);
  return Array.isArray(note) ? note : [];
}

export function recordAssigned(root: string, assigned: Assigned): void {
  writeNote(root, NOTE, [...assignedIn(root), assigned]);
}
