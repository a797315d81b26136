import { createHash } from 'node:crypto';
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { readIfThere, remove, statIfThere } from '../shared/files';
import { Refusal } from '../shared/refusal';
import { temporaryFolder } from '../shared/temporary';
import { Book } from './book';
import { userPath } from '../shared/arguments';
import { writing } from '../shared/writing';

/** Lists a hash and a name for each file of the book, so that the next one knows what it may replace. */
const LIST = '.book-files';

/** The folder that `--out` names. No file in it is replaced or removed unless it is as a book left it. */
export class BookFolder {
  private readonly path: string;

  /** Refuses a bad place at once, before any work is done. */
  constructor(private readonly out: string) {
    this.path = userPath(out);
    if (out === '') this.refuse('names no folder.');
    writing(out, () => {
      const found = statIfThere(this.path);
      if (!found) return;
      if (!found.isDirectory()) this.refuse('is a file. Name a folder.');
      const names = readdirSync(this.path);
      // A checkout for GitHub Pages has .git and perhaps CNAME, and is as good as empty.
      if (!names.includes(LIST) && names.some((name) => !/^\.|^CNAME$/.test(name)))
        this.refuse('holds files, and they are not a book. Name a new folder or an empty one.');
    });
  }

  write(book: Book): void {
    writing(this.out, () => {
      const entries = [...book].map(([name, content]) => entryOf(name, content));
      const own = this.filesAmong([
        ...entries,
        ...(readIfThere(this.path, LIST)?.split('\n') ?? []),
      ]);
      for (const name of [...book.keys()].filter((name) => !own.includes(name)))
        if (lstatSync(join(this.path, name), { throwIfNoEntry: false }))
          this.refuse(`holds ${name}, which was changed or is not the book's. Move it away first.`);
      this.swapIn(new Map([...book, [LIST, entries.join('\n')]]));
      for (const name of own.filter((name) => !book.has(name))) remove(join(this.path, name));
    });
  }

  private filesAmong(entries: readonly string[]): string[] {
    const present = statIfThere(this.path) ? readdirSync(this.path, { withFileTypes: true }) : [];
    return present
      .flatMap((found) => (found.isFile() ? found.name : []))
      .filter((name) => entries.includes(entryOf(name, readFileSync(join(this.path, name)))));
  }

  /** Everything is written aside first, so a full disk leaves the folder as it was. */
  private swapIn(files: Book): void {
    const made = mkdirSync(this.path, { recursive: true });
    const draft = temporaryFolder(join(this.path, '.draft-'));
    try {
      for (const [name, content] of files) writeFileSync(join(draft, name), content);
      for (const name of files.keys()) renameSync(join(draft, name), join(this.path, name));
    } catch (error) {
      if (made) remove(made);
      throw error;
    } finally {
      remove(draft);
    }
  }

  private refuse(reason: string): never {
    throw new Refusal(`"${this.out}" ${reason}`);
  }
}

function entryOf(name: string, content: string | Buffer): string {
  return `${createHash('sha256').update(content).digest('hex')}  ${name}`;
}
