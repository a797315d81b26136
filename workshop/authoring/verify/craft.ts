import { join, posix } from 'node:path';
import { Course } from '../../course/course';
import { beatsIn } from '../../course/demo';
import { filesUnder, readIfThere } from '../../files';
import { changeFaults } from './change';
import { craftLessonFaults } from './craft-lesson';
import { demoFaults } from './demo';
import { Proof } from './trial';

const RUNNABLE_BLOCK = /^```\w+ \S+ (red|green)$/m;

/** One proof for each demo, each lesson whose code runs, and each change request. */
export function craftProofs(root: string, { exercises }: Course): Proof[] {
  const read = (path: string): string => readIfThere(join(root, path)) ?? '';
  const demos = exercises
    .filter(({ lesson }) => beatsIn(read(lesson)).length > 0)
    .map((exercise): Proof => ({
      name: `demo/${exercise.id}`,
      faults: (bench) => demoFaults(bench, exercise),
    }));
  const pages = filesUnder(root, 'exercises/craft').flatMap((page): Proof[] => {
    const folder = posix.dirname(page);
    const name = posix.relative('exercises', folder);
    if (posix.basename(page) !== 'README.md') return [];
    if (name.startsWith('craft/changes/'))
      return [{ name, faults: (bench) => changeFaults(bench, folder) }];
    return RUNNABLE_BLOCK.test(read(page))
      ? [{ name, faults: (bench) => craftLessonFaults(bench, page) }]
      : [];
  });
  return [...demos, ...pages];
}
