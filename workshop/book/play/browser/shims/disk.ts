// The page's file system: a few folders, each a map from path to text.

export const ROOT = '/kata';

const folders = new Map<string, Map<string, string>>();

export function folderAt(root: string): Map<string, string> {
  const folder = folders.get(root) ?? new Map<string, string>();
  folders.set(root, folder);
  return folder;
}

export function mount(root: string, files: Iterable<readonly [string, string]>): void {
  folders.set(root, new Map(files));
}

/** A path that is not absolute is in `ROOT`. */
export function placeOf(path: string): [folder: Map<string, string>, path: string] {
  const [, root = ROOT, rest] = /^(\/[^/]+)?\/?(.*)$/.exec(path) ?? [];
  return [folderAt(root), rest];
}
