// shared/files.ts. The page's file system is a few folders, each a map from path to text.

export const ROOT = '/kata';

const folders = new Map<string, Map<string, string>>();

export function mount(root: string, files: Iterable<readonly [string, string]>): void {
  folders.set(root, new Map(files));
}

export function folderAt(root: string): Map<string, string> {
  return folders.get(root) ?? new Map();
}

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

/** A path that is not absolute is in `ROOT`. */
function placeOf(path: string): [folder: Map<string, string>, path: string] {
  const [, root = ROOT, rest] = /^(\/[^/]+)?\/?(.*)$/.exec(path) ?? [];
  return [folderAt(root), rest];
}
