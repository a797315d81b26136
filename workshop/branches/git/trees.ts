// Reads and edits trees, through an index that is not the repository's own.

import { join } from 'node:path';
import { inTemporaryFolder } from '../../shared/temporary';
import { Git } from './git';
import { Edits, Files } from '../update/three-way';

export function entriesAt(git: Git, tree: string): Files {
  return new Map(
    git.list(['ls-tree', '-r', '-z', tree]).map((line) => {
      const [mode, , blob] = line.split(/\s/);
      return [line.slice(line.indexOf('\t') + 1), { mode, blob }];
    }),
  );
}

/** Edits the repository's index, or the one that `env` names. */
export function editIndex(git: Git, edits: Edits, env?: NodeJS.ProcessEnv): void {
  // Mode 0 removes, and wants some hash of the repository's length.
  const none =
    [...edits.values()].includes(undefined) && git.run(['hash-object', '--stdin'], { input: '' });
  const input = [...edits].map(
    ([path, entry]) => `${entry?.mode ?? 0} ${entry?.blob ?? none}\t${path}\0`,
  );
  git.run(['update-index', '-z', '--index-info'], { env, input: input.join('') });
}

/** The edits that turn one commit's or tree's files into another's. */
export function editsBetween(git: Git, from: string, to: string): Edits {
  const raw = git.run(['diff-tree', '-r', '-z', '--no-renames', from, to, '--']);
  const changes = [...raw.matchAll(/:\d+ (\d+) \w+ (\w+) (\w)\0([^\0]+)\0/g)];
  return new Map(
    changes.map(([, mode, blob, kind, path]) => [path, kind === 'D' ? undefined : { mode, blob }]),
  );
}

export function editedTree(git: Git, tree: string, edits: Edits): string {
  if (edits.size === 0) return git.run(['rev-parse', `${tree}^{tree}`]);
  return withIndexOf(git, tree, (env) => {
    editIndex(git, edits, env);
    return git.run(['write-tree'], { env });
  });
}

export function withIndexOf<T>(git: Git, tree: string, work: (env: NodeJS.ProcessEnv) => T): T {
  return inTemporaryFolder((folder) => {
    const env = { GIT_INDEX_FILE: join(folder, 'index') };
    git.run(['read-tree', tree], { env });
    return work(env);
  });
}
