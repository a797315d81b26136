// What a branch's history says of its updates. A commit that migrated the work ends in a line that
// says so. The updates of version 0.1.0 migrated nothing, and lack that line.

import { readState } from '../../course/state';
import { Git } from '../git/git';
import { ToolCommit, toolCommits } from '../git/history';

export interface PastUpdate {
  /** The work as it was before. */
  readonly mine: string;
  /** The course that it merged in. */
  readonly base: string;
}

/** A participant's history holds their class's, so the two need different words. */
export function wordsFor({ root }: Git): Record<'update' | 'migrate' | 'mark', string> {
  return readState(root)
    ? { update: 'Update the course', migrate: 'Migrate your own specs', mark: 'Migrated: work' }
    : { update: 'Take in a release', migrate: 'Migrate the class', mark: 'Migrated: class' };
}

/** Newest first, less any that `undo` has taken back. */
export function updatesIn(git: Git, name = 'HEAD'): PastUpdate[] {
  return updatesAmong(changesIn(git, name));
}

export function unmigratedUpdates(git: Git): PastUpdate[] {
  const changes = changesIn(git, 'HEAD');
  const marked = changes.findIndex(({ message }) => message.includes(wordsFor(git).mark));
  return updatesAmong(marked < 0 ? changes : changes.slice(0, marked));
}

/** The newest commit that updated or migrated the branch. */
export function lastChange(git: Git): string | undefined {
  return changesIn(git, 'HEAD').at(0)?.hash;
}

function changesIn(git: Git, name: string): ToolCommit[] {
  const { update, migrate } = wordsFor(git);
  return toolCommits(git, name).filter(({ message }) =>
    [update, migrate].includes(message.split('\n')[0]),
  );
}

function updatesAmong(commits: readonly ToolCommit[]): PastUpdate[] {
  return commits.flatMap(({ parents: [mine, base] }) => (base ? { mine, base } : []));
}
