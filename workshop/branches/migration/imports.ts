// Mends the imports of a participant's files. What the course no longer has comes from their own
// history, and is theirs from then on.

import { posix } from 'node:path';
import { ownCode } from './own-code';
import {
  exportsOf,
  Link,
  linksIn,
  membersOf,
  parseScript,
  replacing,
  spliced,
  withMembers,
} from './script';
import { Texts, Work } from './work';

/** Never `src/`: an old model answer must not stand in for what they have yet to write. */
const HELPER = /^(features|test|workshop)\//;
const TOOL = 'workshop/';
const COPY_OF_TOOL = 'test/support/';

export class ImportMender {
  /** The helpers that were brought back, each by the path that it had in the course. */
  readonly helpers = new Map<string, string>();

  /** `moved` tells, for a file of the course's, where their part of it has gone. */
  constructor(
    private readonly work: Work,
    private readonly moved: ReadonlyMap<string, string>,
  ) {}

  /** `origin` is where the file stood when its imports were written. */
  mend(path: string, origin = path): void {
    const script = parseScript(this.work.files.get(path) ?? '');
    const splices = linksIn(script)
      .filter(({ from }) => from.startsWith('.'))
      .map(({ link, from }) => replacing(link, this.mended(link, from, path, origin)));
    this.work.files.set(path, spliced(script.text, splices));
  }

  /** Brings back an old file, less its steps and tests. Undefined if no version has the `names`. */
  private bring(target: string, names: readonly string[]): string | undefined {
    const { files, history } = this.work;
    if (this.helpers.has(target) || !HELPER.test(target)) return this.helpers.get(target);
    const text = history.past.map((texts) => texts.get(target)).find((text) => has(text, names));
    if (text === undefined) return undefined;
    const home = target.startsWith(TOOL) ? COPY_OF_TOOL + target : target;
    const rest = ownCode(text, [text], { keeps: () => true }) || 'export {};\n';
    const path = files.has(home) || history.isTaken(home) ? this.work.beside(home) : home;
    files.set(path, rest);
    this.helpers.set(target, path);
    this.mend(path, target);
    return path;
  }

  /** One link for each file that now has some of its members. */
  private mended(link: Link, from: string, path: string, origin: string): string {
    const { files, history } = this.work;
    const target = resolve(posix.join(posix.dirname(origin), from), [files, ...history.past]);
    if (!target) return link.getText();
    const members = membersOf(link);
    const homes = (members.length > 0 ? members : [undefined]).map((member) =>
      this.homeOf(target, member ? [(member.propertyName ?? member.name).text] : [], path),
    );
    if (path === origin && homes.every((home) => home === target)) return link.getText();
    return [...new Set(homes)]
      .map((home) => {
        const here = members.filter((_, n) => homes[n] === home);
        const text = here.length < members.length ? withMembers(link, here) : link.getText();
        return text.replace(linkText(link), () => `'${specifier(path, home)}'`);
      })
      .join('\n');
  }

  private homeOf(target: string, names: readonly string[], importer: string): string {
    const { files } = this.work;
    const moved = this.moved.get(target);
    if (moved && moved !== importer && names.length > 0 && has(files.get(moved), names))
      return moved;
    // An old helper works with the tool of its own day.
    const isDated = target.startsWith(TOOL) && [...this.helpers.values()].includes(importer);
    const isSound =
      files.has(target) && (!this.work.isGiven(target) || has(files.get(target), names));
    return isSound && !isDated ? target : (this.bring(target, names) ?? target);
  }
}

function has(text: string | undefined, names: readonly string[]): boolean {
  if (text === undefined) return false;
  const exported = exportsOf(text);
  return exported.includes('*') || names.every((name) => exported.includes(name));
}

function resolve(stem: string, editions: readonly Texts[]): string | undefined {
  const bare = stem.replace(/\.[jt]s$/, '');
  return [`${bare}.ts`, `${bare}/index.ts`].find((path) => editions.some((one) => one.has(path)));
}

function specifier(importer: string, target: string): string {
  const relative = posix.relative(posix.dirname(importer), target).replace(/\.ts$/, '');
  return relative.startsWith('.') ? relative : `./${relative}`;
}

function linkText({ moduleSpecifier }: Link): string {
  return moduleSpecifier?.getText() ?? '';
}
