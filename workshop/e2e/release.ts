// The released commit, which participants are still working on.

import { describe } from '@jest/globals';
import { Git } from '../branches/git';
import { ROOT } from '../files';

export const RELEASE = 'a31fdff0a3c494a5fd66889e9bbf8f763509cfc5';

const git = new Git(ROOT);

export function describeRelease(title: string, tests: () => void) {
  if (git.commitOf(RELEASE)) return describe(title, tests);
  const reason = `skipped, because commit ${RELEASE.slice(0, 7)} is not in this clone's history`;
  process.stderr.write(`${title}: ${reason}\n`);
  describe.skip(`${title} (${reason})`, tests);
}

/** The text of each released file whose path matches. */
export function releasedFiles(pattern: RegExp) {
  const paths = git.list(['ls-tree', '-r', '-z', '--name-only', RELEASE]);
  return new Map(
    paths
      .filter((path) => pattern.test(path))
      .map((path) => [path, git.fileAt(RELEASE, path) ?? '']),
  );
}
