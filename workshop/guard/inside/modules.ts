// Loads the project's files afresh for each job, and knows which ones a job has loaded. Every use of
// the internals of Node's module loader, and of tsx's hook in it, is here.

import Module, { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import { forgetInputs, inputsSoFar, noteInput, projectPath, watched } from './inputs';

export { projectPath };

type StandIn = (importer: string, request: string, real: () => object) => object | undefined;

const load = createRequire(__filename);
let standIn: StandIn | undefined;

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
  forgetInputs();
  Object.keys(load.cache).filter(isProjectFile).forEach(forget);
}

/** For a file that a job has loaded, though Node's loader does not hold it. */
export function noteLoaded(file: string): void {
  if (isProjectFile(file)) noteInput(projectPath(file));
}

/** The project's code that this job has loaded, and all that the code has read. */
export function loadedFiles(): string[] {
  return [...Object.keys(load.cache).filter(isProjectFile).map(projectPath), ...inputsSoFar()];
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

/** Does some work during which `given` may answer an import of the project's with something else. */
export async function withStandIns<T>(given: StandIn, work: () => Promise<T>): Promise<T> {
  standIn = given;
  try {
    return await work();
  } finally {
    standIn = undefined;
  }
}

/** From now on, what the project's code imports takes note of what it reads. */
export function watchImports(): void {
  const usual = Module.prototype.require;
  Module.prototype.require = function (this: Module, request: string) {
    if (!isProjectFile(this.filename ?? '')) return usual.call(this, request);
    const real = (): object => watched(request, usual.call(this, request));
    return standIn?.(this.filename, request, real) ?? real();
  };
}

/** tsx starts esbuild at the first file that it has not seen before, which would be the saved one. */
export function startCompiler(): void {
  load('esbuild').transformSync('let warm: number', { loader: 'ts', sourcemap: true });
}

export function isProjectFile(file: string): boolean {
  const root = process.cwd() + sep;
  return file.startsWith(root) && !/^workshop[\\/]|node_modules/.test(file.slice(root.length));
}
