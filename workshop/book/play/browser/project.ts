// Lays out the page's files as a participant's branch would have them, so that the tool's code can read it.

import { earlierInTrack, Exercise, loadCourse } from '../../../course/course';
import { findRoute } from '../../../course/names';
import { formatState, STATE_FILE } from '../../../course/state';
import { cargo } from './cargo';
import { linked } from './notice';
import { mount, ROOT } from './shims/files';
import * as storage from './storage';
import * as work from './work';

const { files, assigned } = cargo;
mount(ROOT, Object.entries(files));

export const course = loadCourse(ROOT);
export const isAssignment = assigned !== undefined;

/** The exercises that are theirs. `play.html?route=short` names others. */
export const route =
  linked(new URLSearchParams(location.search).get('route'), (words) =>
    findRoute(course, [words]),
  ) ?? course.exercises.filter(({ id }) => assigned?.includes(id) ?? true);

/** The files for examples as they begin, which are not stored until they are edited. */
export const blanks = new Map<string, string>();

export function editablesOf({ source, sheet, ownTests }: Exercise): string[] {
  return [source, sheet, ownTests];
}

export function answerTo({ solution }: Exercise): string | undefined {
  return files[solution];
}

export function textAt(path: string): string {
  return work.read(path) ?? blanks.get(path) ?? files[path] ?? '';
}

/** Whether their code was green when it last ran as it is now. */
export function isGreen({ source }: Exercise): boolean {
  return storage.get(`green:${source}`) === textAt(source);
}

export function noteGreen({ source }: Exercise, text: string, hasPassed: boolean): void {
  storage.set(`green:${source}`, hasPassed ? text : null);
}

/** Any other exercise has their code if that is green. If not, one that may be needed has the model answer. */
export function layOut(root: string, inHand: Exercise): void {
  const needed = earlierInTrack(course, inHand).filter(({ extra }) => !extra);
  const sourceOf = (exercise: Exercise): string => {
    const theirs = textAt(exercise.source);
    if (exercise === inHand || isGreen(exercise)) return theirs;
    return needed.includes(exercise) ? (answerTo(exercise) ?? theirs) : files[exercise.starter];
  };
  mount(root, [
    ...Object.entries(files),
    [STATE_FILE, formatState('0'.repeat(40), route, isAssignment)],
    ...course.exercises.map((exercise) => [exercise.source, sourceOf(exercise)] as const),
    ...[inHand.sheet, inHand.ownTests].filter(textAt).map((path) => [path, textAt(path)] as const),
  ]);
}
