// Loads the project's files afresh for each job, and knows which ones a job has loaded. Every use of
// the internals of Node's module loader, and of tsx's hook in it, is here.

import { createRequire } from 'node:module';
import { join, relative, sep } from 'node:path';

const load = createRequire(__filename);
/** Files that a job depends on, though Node's loader does not hold them. */
const noted = new Set<string>();

export function requireFile<Exports>(...path: string[]): Exports {
  return load(join(...path));
}

/** A file of the `src/` under test, such as `grid/grid`. */
export function requireSource<Exports>(path: string): Exports {
  return requireFile(process.cwd(), 'src', `${path}.ts`);
}

export function forget(file: string): void {
  Reflect.deleteProperty(load.cache, file);
}

export function forgetProject(): void {
  noted.clear();
  Object.keys(load.cache).filter(isProjectFile).forEach(forget);
}

export function noteLoaded(file: string): void {
  noted.add(file);
}

export function loadedFiles(): string[] {
  return [...Object.keys(load.cache), ...noted].filter(isProjectFile).map(projectPath);
}

/** Does some work during which each file of `src/` seems empty, so that none of its code runs. */
export async function withoutSource<T>(work: () => Promise<T>): Promise<T> {
  const compile = load.extensions['.ts'];
  load.extensions['.ts'] = (module, file) =>
    projectPath(file).startsWith('src/') ? undefined : compile?.(module, file);
  try {
    return await work();
  } finally {
    load.extensions['.ts'] = compile;
  }
}

/** tsx starts esbuild at the first file that it has not seen before, which would be the saved one. */
export function startCompiler(): void {
  load('esbuild').transformSync('let warm: number', { loader: 'ts', sourcemap: true });
}

export function projectPath(file: string): string {
  return relative(process.cwd(), file).replaceAll(sep, '/');
}

function isProjectFile(file: string): boolean {
  const root = process.cwd() + sep;
  return file.startsWith(root) && !/^workshop[\\/]|node_modules/.test(file.slice(root.length));
}
