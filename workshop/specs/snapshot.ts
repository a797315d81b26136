import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allSpecs } from '../course/specs';
import { filesUnder } from '../shared/files';
import { isSetting } from '../guard/guard';

export const SPEC_FOLDERS = ['src', 'features', 'test'];
const NOT_THEIRS = [
  ...SPEC_FOLDERS,
  'workshop',
  'exercises',
  'docs',
  'reports',
  'coverage',
  'node_modules',
];

/** Outside the specs' folders only code counts, so that a log written there is never a change. */
const CODE = /\.([cm]?[jt]sx?|feature)$/;

/** The text that some paths are to have. With null, there is no such file. */
export type Files = Readonly<Record<string, string | null>>;

/** The content of the project's files at one moment: by default, of all that a verdict depends on. */
export class Snapshot {
  readonly paths: readonly string[];
  readonly contents = new Map<string, Buffer>();
  private readonly hashes = new Map<string, string>();

  /** `files` are taken in place of what is on the disk. */
  constructor(root: string, paths: readonly string[] = projectFiles(root), files: Files = {}) {
    for (const path of new Set([...paths, ...Object.keys(files)])) {
      const content = Object.hasOwn(files, path) ? files[path] : contentOf(join(root, path));
      if (content === null) continue;
      this.contents.set(path, typeof content === 'string' ? Buffer.from(content) : content);
      this.hashes.set(path, sha(content));
    }
    this.paths = [...this.hashes.keys()];
  }

  has(path: string): boolean {
    return this.hashes.has(path);
  }

  /** One hash for the names and contents of some files; by default, of all. */
  hashOf(paths = this.paths): string {
    return sha(paths.map((path) => `${path} ${this.hashes.get(path)}`).join('\n'));
  }

  /**
   * One hash for files that a run loaded, and for any that an import could find in their place: a
   * new `helper.ts` hides `helper/index.ts`.
   */
  hashOfLoaded(files: readonly string[]): string {
    const stems = new Set(files.map(stemOf));
    return this.hashOf([...files, ...this.paths.filter((path) => stems.has(stemOf(path)))]);
  }
}

/** The settings, `src/`, the specs, and any code that a participant keeps elsewhere. */
export function projectFiles(root: string): string[] {
  const elsewhere = readdirSync(root, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && !NOT_THEIRS.includes(name))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(root, entry.name) : entry.name))
    .filter((path) => CODE.test(path) || isSetting(path));
  const checks = allSpecs(filesUnder(root, 'exercises')).tests;
  const specs = SPEC_FOLDERS.flatMap((folder) => filesUnder(root, folder));
  return ['cucumber.json', ...specs, ...checks, ...elsewhere];
}

function stemOf(path: string): string {
  return path.replace(/(\/index)?\.\w+$/, '');
}

/** Null for a file that is not there: an editor may be in the middle of replacing it. */
function contentOf(path: string): Buffer | null {
  try {
    return readFileSync(path);
  } catch {
    return null;
  }
}

function sha(content: string | Buffer): string {
  return createHash('sha1').update(content).digest('hex');
}
