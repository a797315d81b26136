import { posix } from 'node:path';
import { craftLeftOut } from '../../course/change-request';
import { Course } from '../../course/course';
import { walkthroughOf } from '../../course/walkthrough';
import { filesUnder, readIfThere } from '../../shared/files';
import { changeFaults } from './change';
import { craftLessonFaults } from './craft-lesson';
import { demoFaults } from './demo';
import { Proof } from './proof';

const RUNNABLE_BLOCK = /^```\w+ \S+ (red|green)$/m;

/** One proof for each walkthrough, each lesson whose code runs, and each change request. */
export function craftProofs(root: string, course: Course): Proof[] {
  const read = (path: string): string => readIfThere(root, path) ?? '';
  const demos = course.exercises.map((exercise): Proof => {
    const walkthrough = walkthroughOf(exercise, read);
    const name = `demo/${exercise.id}`;
    return walkthrough.beats.length > 0
      ? { name, faults: (bench) => demoFaults(bench, exercise, walkthrough) }
      : { name, faults: () => [], leftToWrite: walkthrough.page };
  });
  const leftOut = craftLeftOut(root, course);
  const pages = filesUnder(root, 'exercises/craft').flatMap((page): Proof[] => {
    const folder = posix.dirname(page);
    const name = posix.relative('exercises', folder);
    if (posix.basename(page) !== 'README.md' || leftOut.includes(folder)) return [];
    if (name.startsWith('craft/changes/'))
      return [{ name, faults: (bench) => changeFaults(bench, folder) }];
    return RUNNABLE_BLOCK.test(read(page))
      ? [{ name, faults: (bench) => craftLessonFaults(bench, page) }]
      : [];
  });
  // The longest come first, so that no core is left idle at the end.
  return [...pages, ...demos];
}
