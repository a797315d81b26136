// Their work, in the browser's storage. Whatever replaces a file takes a backup first.

/** With null, they have not written that file. */
export type Texts = Readonly<Record<string, string | null>>;

interface Backup {
  readonly before: string;
  readonly texts: Texts;
  /** What took their place. */
  readonly after: Texts;
}

interface Listener {
  /** Another tab has changed a file. */
  onChange(path: string): void;
  onNotice(words: string): void;
}

const MOST_BACKUPS = 100;
const REFUSED =
  'This browser will not store your work, so it is gone when the page closes. Download it before then.';

export class Store {
  /** What this tab last read or wrote. It is all that there is, if the browser refuses to store. */
  private readonly seen = new Map<string, string | null>();
  private isRefused = false;

  /** Chromium gives all the pages on a disk one storage, so each key begins with the course's name. */
  constructor(
    private readonly name: string,
    private readonly listener: Listener,
  ) {
    this.set('opened', 'yes');
    addEventListener('storage', ({ key, newValue }) => {
      const [, path] = key?.split(`${name}:file:`) ?? [];
      if (!path) return;
      this.seen.set(`file:${path}`, newValue);
      listener.onChange(path);
    });
  }

  read(path: string): string | undefined {
    const key = `file:${path}`;
    return (this.seen.has(key) ? this.seen.get(key) : this.get(key)) ?? undefined;
  }

  write(path: string, text: string | null): void {
    const [expected, stored] = [this.read(path) ?? null, this.get(`file:${path}`)];
    if (stored !== expected) {
      this.backUp({ before: 'the overwriting', texts: { [path]: stored }, after: {} });
      this.listener.onNotice(`Another tab had changed ${path}. Undo brings its version back.`);
    }
    this.set(`file:${path}`, text);
  }

  replace(before: string, texts: Texts): void {
    this.backUp({ before, texts: this.stored(texts), after: texts });
    for (const [path, text] of Object.entries(texts)) this.set(`file:${path}`, text);
  }

  /** What `undo` would take back, for these files. */
  lastChange(paths: readonly string[]): string | undefined {
    return this.backups().findLast(touches(paths))?.before;
  }

  /** Whatever they have written since goes to the far end of the backups, so nothing is lost. */
  undo(paths: readonly string[]): void {
    const backups = this.backups();
    const backup = backups.findLast(touches(paths));
    if (!backup) return;
    const now = this.stored(backup.texts);
    const isEdited = Object.entries(now).some(([path, text]) => text !== backup.after[path]);
    const since = isEdited ? [{ before: 'the undo', texts: now, after: backup.texts }] : [];
    this.set('backups', JSON.stringify([...since, ...backups.filter((one) => one !== backup)]));
    for (const [path, text] of Object.entries(backup.texts)) this.set(`file:${path}`, text);
  }

  get(key: string): string | null {
    if (!this.isRefused || !this.seen.has(key))
      this.withStorage(() => this.seen.set(key, localStorage.getItem(`${this.name}:${key}`)));
    return this.seen.get(key) ?? null;
  }

  set(key: string, value: string | null): void {
    this.seen.set(key, value);
    this.withStorage(() => {
      if (value === null) localStorage.removeItem(`${this.name}:${key}`);
      else localStorage.setItem(`${this.name}:${key}`, value);
    });
  }

  /** For as long as it holds. */
  warning(): string {
    return this.isRefused ? REFUSED : '';
  }

  /** Oldest first. */
  private backups(): Backup[] {
    return JSON.parse(this.get('backups') ?? '[]');
  }

  private stored(texts: Texts): Texts {
    return Object.fromEntries(Object.keys(texts).map((path) => [path, this.get(`file:${path}`)]));
  }

  private backUp(backup: Backup): void {
    this.set('backups', JSON.stringify([...this.backups(), backup].slice(-MOST_BACKUPS)));
  }

  private withStorage(work: () => unknown): void {
    try {
      work();
    } catch {
      this.isRefused = true;
    }
  }
}

function touches(paths: readonly string[]): (backup: Backup) => boolean {
  return ({ texts }) => paths.some((path) => path in texts);
}
