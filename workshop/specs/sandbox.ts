import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { copy, filesUnder, PACKAGES, remove, writeWhole } from '../shared/files';
import { temporaryFolder } from '../shared/temporary';
import { projectFiles, Snapshot } from './snapshot';

/** A throwaway project, for trying other code without touching anyone's files. */
export class Sandbox {
  private folder?: string;
  private laid?: readonly string[];

  constructor(
    private readonly project: string,
    private readonly isConfined = false,
  ) {}

  get root(): string {
    return (this.folder ??= temporaryFolder());
  }

  /** Makes the folder hold `wanted` and no other project file, whatever the last run did to it. */
  lay(wanted: Snapshot): string {
    const { root } = this;
    if (!this.laid) this.copyTool();
    const now = new Snapshot(root, [...(this.laid ?? []), ...projectFiles(root)]);
    this.laid = wanted.paths;
    for (const path of now.paths) if (!wanted.has(path)) remove(join(root, path));
    for (const [path, content] of wanted.contents)
      if (!now.contents.get(path)?.equals(content)) writeWhole(join(root, path), content);
    return root;
  }

  remove(): void {
    if (this.folder) remove(this.folder);
  }

  /** The checks import the tool. Its tests stay behind, since they have solvers of their own. */
  private copyTool(): void {
    for (const path of filesUnder(this.project, 'workshop'))
      if (!/^workshop\/e2e\/|\.test\.ts$/.test(path))
        copy(join(this.project, path), join(this.root, path));
    if (!this.isConfined) symlinkSync(PACKAGES, join(this.root, 'node_modules'), 'junction');
  }
}
