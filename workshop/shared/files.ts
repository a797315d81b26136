import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The top of the repository, or of the installed package. */
export const ROOT = realPath(join(__dirname, '..', '..'));

/** The folder in which the packages really are. */
export const PACKAGES = realPath(join(require.resolve('typescript/package.json'), '..', '..'));

/**
 * The one spelling of a path, which is Jest's too. On Windows `c:\` and `C:\` are one folder, as are
 * `RUNNER~1` and `runneradmin`, but Node would load a module once for each spelling.
 */
export function realPath(path: string): string {
  return realpathSync.native(path);
}

/** The file's text, or undefined if there is no such file. */
export function readIfThere(...parts: string[]): string | undefined {
  const path = join(...parts);
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (existsSync(path)) throw error;
    return undefined;
  }
}

/**
 * What is at the path, or undefined if the place is free. A path through a file throws, which with
 * `throwIfNoEntry: false` it would do on some versions of Node and not on others.
 */
export function statIfThere(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
  // Windows says of a path through a file only that nothing is there.
  const parent = dirname(path);
  if (parent !== path && statIfThere(parent)?.isFile())
    throw new Error(`ENOTDIR: not a directory, stat '${path}'`);
  return undefined;
}

/** Writes beside the file and then renames, so that nobody ever sees half of it. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } finally {
    remove(draft);
  }
}

/** The files below a folder, as sorted paths from `root` with `/`, less editors' scratch files. */
export function filesUnder(root: string, folder: string): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !/^[.#]|~$|^node_modules$/.test(name))
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesUnder(root, path) : [path];
    })
    .sort();
}

// On Windows, `cpSync` and `rmSync` of many releases of Node 22 and 24 do nothing, or kill the
// process, on a path such as C:\Users\José. The calls that `copy` and `remove` are made of are sound.

/** Copies a file, or a folder with all that is `wanted` in it, to any depth. Links are followed. */
export function copy(from: string, to: string, wanted?: (path: string) => boolean): void {
  if (wanted?.(from) === false) return;
  const isFolder = statSync(from).isDirectory();
  mkdirSync(isFolder ? to : dirname(to), { recursive: true });
  if (!isFolder) copyFileSync(from, to);
  else for (const name of readdirSync(from)) copy(join(from, name), join(to, name), wanted);
}

/** Removes a file, a link or a whole folder, if it is there. Links are never followed. */
export function remove(path: string): void {
  patiently(() => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return;
    if (!stats.isDirectory()) return unlinkSync(path);
    for (const name of readdirSync(path)) remove(join(path, name));
    rmdirSync(path);
  });
}

/** A virus scanner, or a process that was killed a moment ago, may still be at a file. */
function patiently(work: () => void, waits = [50, 100, 200, 400, 800]): void {
  try {
    work();
  } catch (error) {
    const mayPass = ['EBUSY', 'ENOENT', 'ENOTEMPTY', 'EPERM'].includes(codeOf(error) ?? '');
    if (!mayPass) throw error;
    // With no code, so that the folders above do not each try all over again.
    if (waits.length === 0) throw new Error((error as Error).message, { cause: error });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waits[0]);
    patiently(work, waits.slice(1));
  }
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
