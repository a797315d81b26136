// shared/files.ts, on disk.ts.

import { folderAt, placeOf } from './disk';

export { ROOT } from './disk';

export function realPath(path: string): string {
  return path;
}

export function readIfThere(...parts: string[]): string | undefined {
  const [folder, name] = placeOf(parts.join('/'));
  return folder.get(name);
}

export function statIfThere(path: string): object | undefined {
  return readIfThere(path) === undefined ? undefined : {};
}

export function writeWhole(path: string, text: string): void {
  const [folder, name] = placeOf(path);
  folder.set(name, text);
}

export function filesUnder(root: string, folder: string): string[] {
  return [...folderAt(root).keys()].filter((path) => path.startsWith(`${folder}/`)).sort();
}

export function remove(path: string): void {
  const [folder, name] = placeOf(path);
  folder.delete(name);
}
