import { readIfThere } from '../../shared/files';
import { Git } from './git';
import { gitFolder } from '../work/notes';

/** Tells what is checked out, cheaply enough to be asked at every save. */
export class Head {
  private last?: { readonly tables: string; readonly name?: string };

  constructor(private readonly root: string) {}

  /** Differs from one branch to another, and stays as it is through a commit on one. */
  name(): string | undefined {
    const tables = refTables(this.root);
    if (tables === undefined) return readIfThere(gitFolder(this.root) ?? this.root, 'HEAD');
    if (tables !== this.last?.tables) {
      const git = new Git(this.root);
      this.last = { tables, name: git.branch() ?? git.commitOf('HEAD') };
    }
    return this.last.name;
  }
}

/**
 * Undefined where refs are files. In the reftable format only git can read them, the file HEAD never
 * changes, and this list does whenever a ref moves.
 */
export function refTables(root: string): string | undefined {
  return readIfThere(gitFolder(root) ?? root, 'reftable', 'tables.list');
}
