import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { copy, filesUnder, PACKAGES, remove, writeWhole } from '../shared/files';
import { temporaryFolder } from '../shared/temporary';
import { projectFiles, Snapshot } from './snapshot';

/** A throwaway project, for trying other code without touching anyone's files. */
export class Sandbox {
  readonly root = temporaryFolder();
  private laid: readonly string[] = [];

  /** The checks import the tool, which is taken from `project`. Its tests have solvers of their own. */
  constructor(project: string, isConfined = false) {
    for (const path of filesUnder(project, 'workshop'))
      if (!/^workshop\/e2e\/|\.test\.ts$/.test(path))
        copy(join(project, path), join(this.root, path));
    if (!isConfined) symlinkSync(PACKAGES, join(this.root, 'node_modules'), 'junction');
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
