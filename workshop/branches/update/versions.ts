// Every text that the course's code and specs have had. A participant may be some updates behind,
// and an old model answer is still not their work.

import { Texts } from '../migration/work';
import { readState } from '../../course/state';
import { Git } from '../git/git';
import { Entry, textsIn } from '../git/trees';
import { gitFolder } from '../work/notes';

export type Versions = (path: string) => readonly string[];

export function pastVersions(root: string, folders: readonly string[]): Versions {
  const layers = pastLayers(root, folders);
  return (path) => layers.flatMap((texts) => texts.get(path) ?? []);
}

/** The newest text of each path, then the one before, and so on, as far as this clone's history goes. */
export function pastLayers(root: string, folders: readonly string[]): Texts[] {
  const git = new Git(root);
  const commit = gitFolder(root) && git.commitOf(readState(root)?.course ?? 'HEAD');
  if (!commit) return [];
  const options = ['-z', '--format=', '--raw', '-m', '--root', '--no-abbrev', '--no-renames'];
  const log = git.run(['log', ...options, '--full-history', commit, '--', ...folders]);
  const layers: Map<string, Entry>[] = [];
  for (const [, mode, blob, path] of log.matchAll(/ (100\d+) \w+ (\w+) [AM]\0([^\0]+)/g)) {
    if (layers.some((layer) => layer.get(path)?.blob === blob)) continue;
    if (layers.every((layer) => layer.has(path))) layers.push(new Map());
    layers.find((layer) => !layer.has(path))?.set(path, { mode, blob });
  }
  return textsIn(git, layers);
}
