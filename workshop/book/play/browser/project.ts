// Lays out the page's files as a participant's branch would have them, so that the tool's code can read it.

import { earlierInTrack, Exercise, loadCourse } from '../../../course/course';
import { formatState, STATE_FILE } from '../../../course/state';
import { cargo } from './cargo';
import { mount, ROOT } from './shims/disk';
import { Store } from './store';

const { files, isAssignment } = cargo.contents;

mount(ROOT, Object.entries(files));
export const course = loadCourse(ROOT);

export function editablesOf({ source, sheet, ownTests }: Exercise): string[] {
  return [source, sheet, ownTests];
}

export function answerTo({ solution }: Exercise): string | undefined {
  return files[solution];
}

export class Project {
  /** The files for examples as they begin, which are not stored until they are edited. */
  readonly blanks = new Map<string, string>();

  constructor(
    readonly store: Store,
    readonly route: readonly Exercise[],
  ) {}

  textOf(path: string): string {
    return this.store.read(path) ?? this.blanks.get(path) ?? files[path] ?? '';
  }

  /** Whether their code was green when it last ran as it is now. */
  isGreen({ source }: Exercise): boolean {
    return this.store.get(`green:${source}`) === this.textOf(source);
  }

  noteGreen({ source }: Exercise, text: string, isGreen: boolean): void {
    this.store.set(`green:${source}`, isGreen ? text : null);
  }

  /** Any other exercise has their code if that is green. If not, one that may be needed has the model answer. */
  layOut(root: string, inHand: Exercise): void {
    const needed = earlierInTrack(course, inHand).filter(({ extra }) => !extra);
    const sourceOf = (exercise: Exercise): string => {
      const theirs = this.textOf(exercise.source);
      if (exercise === inHand || this.isGreen(exercise)) return theirs;
      return needed.includes(exercise) ? (answerTo(exercise) ?? theirs) : files[exercise.starter];
    };
    mount(root, [
      ...Object.entries(files),
      [STATE_FILE, formatState('0'.repeat(40), this.route, isAssignment)],
      ...course.exercises.map((exercise) => [exercise.source, sourceOf(exercise)] as const),
      ...editablesOf(inHand).flatMap((path) =>
        this.textOf(path) ? [[path, this.textOf(path)] as const] : [],
      ),
    ]);
  }
}
