// The files that someone hands in, in a folder or in a commit, and those of them that marking reads.

import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { textsAt } from '../../branches/git/commits';
import { Git } from '../../branches/git/git';
import { entriesAt } from '../../branches/git/trees';
import { Texts } from '../../branches/migration/work';
import { isSetting } from '../../guard/guard';
import { dataOf, importsOf, isCode } from './uses';

export interface Shelf {
  /** Symbolic links too, which `read` passes over. */
  readonly paths: readonly string[];
  read(paths: readonly string[]): Texts;
}

const MOST_BYTES = 20e6;
const PLAIN_PATH = /^((?!\.|node_modules\/)[^/\\\n]+\/)*(?!\.\.?$)[^/\\\n]+$/;

export function folderShelf(folder: string): Shelf {
  const under = (start: string): string[] =>
    readdirSync(join(folder, start), { withFileTypes: true }).flatMap((entry) => {
      const path = start + entry.name;
      if (!entry.isDirectory()) return PLAIN_PATH.test(path) ? [path] : [];
      return PLAIN_PATH.test(`${path}/file`) ? under(`${path}/`) : [];
    });
  const read = (path: string): [string, string][] => {
    const stats = lstatSync(join(folder, path));
    const isReadable = stats.isFile() && stats.size <= MOST_BYTES;
    return isReadable ? [[path, readFileSync(join(folder, path), 'utf8')]] : [];
  };
  return { paths: under(''), read: (paths) => new Map(paths.flatMap(read)) };
}

export function commitShelf(git: Git, commit: string): Shelf {
  const entries = entriesAt(git, commit);
  const isFile = (path: string): boolean => entries.get(path)?.mode.startsWith('100') === true;
  return {
    paths: [...entries.keys()].filter((path) => PLAIN_PATH.test(path)),
    read: (paths) => textsAt(git, commit, paths.filter(isFile)),
  };
}

/** `src/`, and whatever it leads to. `leftOut` is what their code uses, and marking does not. */
export function codeOn({ paths, read }: Shelf): { code: Texts; leftOut: string[] } {
  const [code, used] = [new Map<string, string>(), new Set<string>()];
  let next = paths.filter((path) => /^src\/(?!.*\/\.)/.test(path));
  while (next.length > 0) {
    const texts = [...read(next.filter((path) => !changesTheSpecs(path, paths)))].filter(
      ([path, text]) => isCode(path) || !/[\0\ufffd]/.test(text),
    );
    for (const [path, text] of texts) code.set(path, text);
    const found = texts
      .filter(([path]) => isCode(path))
      .flatMap(([path, text]) => [...importsOf(path, text, paths), ...dataOf(text, paths)])
      .flatMap((path) => paths.find((known) => `${path}/`.startsWith(`${known}/`)) ?? []);
    next = [...new Set(found)].filter((path) => !used.has(path) && !code.has(path));
    for (const path of next) used.add(path);
  }
  return { code, leftOut: [...used].filter((path) => !code.has(path)) };
}

/** Tests, mocks, settings, compiled twins, and all that is the course's own machinery. */
function changesTheSpecs(path: string, paths: readonly string[]): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const isTwin =
    isCode(path) && !path.endsWith('.ts') && paths.includes(path.replace(/\w+$/, 'ts'));
  return (
    /^(exercises|workshop)\/|(^|\/)__mocks__\/|\.(test|spec|config)\.\w+$|\.feature$/.test(path) ||
    ['cucumber.json', 'jsconfig.json'].includes(name) ||
    isSetting(name) ||
    isTwin
  );
}
