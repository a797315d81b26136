// specs/snapshot.ts. The page remembers no result by its files, so it needs only their names.

import { folderAt } from './files';

export function projectFiles(root: string): string[] {
  return [...folderAt(root).keys()].sort();
}

export class Snapshot {
  readonly paths: readonly string[];

  constructor(root: string) {
    this.paths = projectFiles(root);
  }

  has(path: string): boolean {
    return this.paths.includes(path);
  }

  hashOf(): string {
    return '';
  }
}
