// Every text that the course's code and specs have had. A participant may be some updates behind,
// and an old model answer is still not their work.

import { readState } from '../course/state';
import { textsOf } from './commits';
import { Git } from './git';
import { gitFolder } from './notes';

export type Versions = (path: string) => readonly string[];

/** As far as the history of this clone goes. */
export function pastVersions(root: string, folders: readonly string[]): Versions {
  const git = new Git(root);
  const commit = gitFolder(root) && git.commitOf(readState(root)?.course ?? 'HEAD');
  if (!commit) return () => [];
  const objects = git
    .run(['rev-list', '--objects', '--full-history', commit, '--', ...folders])
    .split('\n')
    .flatMap((line) => {
      const [, blob, path] = /^(\w+) (.+\.\w+)$/.exec(line) ?? [];
      return path ? [{ blob, path }] : [];
    });
  const texts = textsOf(
    git,
    objects.map(({ blob }) => blob),
  );
  return (path) => texts.filter((_, index) => objects[index].path === path);
}
