// Loads the project's files afresh for each job, and knows which ones a job has loaded.

import { createRequire } from 'node:module';
import { join, relative, sep } from 'node:path';

const load = createRequire(__filename);
const loadedByJest = new Set<string>();

export function requireFile<Exports>(...path: string[]): Exports {
  return load(join(...path));
}

/** A file of the `src/` under test, such as `pipes/solve`. */
export function requireSource<Exports>(path: string): Exports {
  return requireFile(process.cwd(), 'src', `${path}.ts`);
}

export function forget(file: string): void {
  Reflect.deleteProperty(load.cache, file);
}

export function forgetProject(): void {
  loadedByJest.clear();
  Object.keys(load.cache).filter(isProjectFile).forEach(forget);
}

export function noteLoaded(file: string): void {
  loadedByJest.add(file);
}

export function loadedFiles(): string[] {
  return [...Object.keys(load.cache), ...loadedByJest].filter(isProjectFile).map(projectPath);
}

export function projectPath(file: string): string {
  return relative(process.cwd(), file).replaceAll(sep, '/');
}

function isProjectFile(file: string): boolean {
  const root = process.cwd() + sep;
  return file.startsWith(root) && !/^workshop\b|node_modules/.test(file.slice(root.length));
}
