// For what would otherwise take every file that it finds: plain Jest and Cucumber, and the type check.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { leftOutFolders, loadCourse } from './course';
import { COURSE_FILE } from './settings';

/** A copy of the specs alone, such as a sandbox, has no course and leaves nothing out. */
export function foldersToSkip(root: string): string[] {
  return existsSync(join(root, COURSE_FILE)) ? leftOutFolders(loadCourse(root)) : [];
}
