import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../files';

export const SPEC_FOLDERS = ['src', 'features', 'test'];
export const SETTINGS = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'jest.config.ts',
  'cucumber.json',
];

/** The content of everything that a verdict depends on, at one moment. */
export class Snapshot {
  readonly paths: readonly string[];
  private readonly hashes: ReadonlyMap<string, string>;

  constructor(root: string, folders = [...SPEC_FOLDERS, 'workshop']) {
    const paths = [...SETTINGS, ...folders.flatMap((folder) => filesUnder(root, folder))];
    this.hashes = new Map(
      paths.flatMap((path) => hashOfFile(join(root, path)).map((hash) => [path, hash])),
    );
    this.paths = [...this.hashes.keys()];
  }

  has(path: string): boolean {
    return this.hashes.has(path);
  }

  /** One hash for the names and contents of some files; by default, of all. */
  hashOf(paths = this.paths): string {
    return sha(paths.map((path) => `${path} ${this.hashes.get(path)}`).join('\n'));
  }
}

/** Nothing for a file that is not there: an editor may be in the middle of replacing it. */
function hashOfFile(path: string): string[] {
  try {
    return [sha(readFileSync(path))];
  } catch {
    return [];
  }
}

function sha(content: string | Buffer): string {
  return createHash('sha1').update(content).digest('hex');
}
