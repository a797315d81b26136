// The released commits, which participants are still working on.

import { describe } from '@jest/globals';
import { textsAt } from '../branches/git/commits';
import { Git } from '../branches/git/git';
import { ROOT } from '../shared/files';

export const RELEASES = [
  'a31fdff0a3c494a5fd66889e9bbf8f763509cfc5',
  '05c4e2bcb7e613be96fc992125d659afb4c152a3',
];

const git = new Git(ROOT);

export const RELEASES_HERE = RELEASES.filter((release) => git.commitOf(release));

export function describeRelease(release: string, title: string, tests: (release: string) => void) {
  const name = `${title} ${release.slice(0, 7)}`;
  if (RELEASES_HERE.includes(release)) return describe(name, () => tests(release));
  process.stderr.write(`${name}: skipped, because this clone's history lacks that commit\n`);
  describe.skip(name, () => tests(release));
}

/** The text of each released file whose path matches. */
export function releasedFiles(release: string, pattern: RegExp) {
  return textsAt(git, release, pattern);
}
