// Reads, edits and checks out trees, through an index that is not the repository's own.

import { join } from 'node:path';
import { inTemporaryFolder } from '../temporary';
import { Git } from './git';
import { Edits, Files } from './three-way';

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
  const gone = [...edits].flatMap(([path, entry]) => (entry ? [] : [`${path}\0`]));
  const written = [...edits].flatMap(([path, entry]) =>
    entry ? [`${entry.mode} ${entry.blob}\t${path}\0`] : [],
  );
  git.run(['update-index', '-z', '--force-remove', '--stdin'], { env, input: gone.join('') });
  git.run(['update-index', '-z', '--index-info'], { env, input: written.join('') });
}

export function editedTree(git: Git, tree: string, edits: Edits): string {
  return withIndexOf(git, tree, (env) => {
    editIndex(git, edits, env);
    return git.run(['write-tree'], { env });
  });
}

/** Turns a work tree that holds `from` into `to`. Git refuses if a file has changed meanwhile. */
export function moveWorkTree(git: Git, from: string, to: string): void {
  withIndexOf(git, from, (env) => {
    git.ask(['update-index', '-q', '--refresh'], { env });
    git.run(['read-tree', '-m', '-u', from, to], { env });
  });
}

export function withIndexOf<T>(git: Git, tree: string, work: (env: NodeJS.ProcessEnv) => T): T {
  return inTemporaryFolder((folder) => {
    const env = { GIT_INDEX_FILE: join(folder, 'index') };
    git.run(['read-tree', tree], { env });
    return work(env);
  });
}
