// For plain `npx jest` and `npx cucumber-js`, which would otherwise run every spec that they find.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { leftOutFolders, loadCourse } from './course';
import { COURSE_FILE } from './settings';

/** A copy of the specs alone, such as a sandbox, has no course and leaves nothing out. */
export function foldersToSkip(root: string): string[] {
  return existsSync(join(root, COURSE_FILE)) ? leftOutFolders(loadCourse(root)) : [];
}
