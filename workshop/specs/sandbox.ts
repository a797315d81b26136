import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { copy, filesUnder, realPath, remove, writeWhole } from '../shared/files';
import { temporaryFolder } from '../shared/temporary';
import { projectFiles, Snapshot } from './snapshot';

/**
 * A throwaway project, for trying other code without touching anyone's files. It is a scratch
 * folder, not a security boundary.
 */
export class Sandbox {
  readonly root = temporaryFolder();
  private laid: readonly string[] = [];

  /** The checks import the tool, which is taken from `project`. */
  constructor(project: string) {
    for (const path of filesUnder(project, 'workshop'))
      copy(join(project, path), join(this.root, path));
    const modules = dirname(dirname(require.resolve('typescript/package.json')));
    symlinkSync(realPath(modules), join(this.root, 'node_modules'), 'junction');
  }

  /** Makes the folder hold `wanted` and no other project file, whatever the last run did to it. */
  lay(wanted: Snapshot): void {
    const now = new Snapshot(this.root, [...this.laid, ...projectFiles(this.root)]);
    this.laid = wanted.paths;
    for (const path of now.paths) if (!wanted.has(path)) remove(join(this.root, path));
    for (const [path, content] of wanted.contents)
      if (!now.contents.get(path)?.equals(content)) writeWhole(join(this.root, path), content);
  }
}
