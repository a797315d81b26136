import { readNote, writeNote } from '../branches/work/notes';
import { filesUnder } from '../shared/files';
import { Snapshot } from './snapshot';
import { RunCache } from './memo';

interface Entry {
  readonly task: string;
  readonly files: readonly string[];
  readonly hash: string;
  readonly value: unknown;
}

const MOST_ENTRIES = 400;

/** Code that asks for any of these may give another answer next time. The seed is part of a task. */
const CHANGEABLE =
  /\b(process(?!\.env\.KATA_SEED)|performance|crypto)[.[]|\b(Date|Math\.random|fetch)\b|\bimport\(|= process\b/;

/**
 * Results that need not be worked out again. Each is keyed on the content of the files that its
 * run really loaded or read, and of those that any run might depend on without loading them.
 */
export class ResultCache implements RunCache {
  private entries: readonly Entry[];
  private readonly tool: string;
  private readonly witnessed = new WeakSet<Entry>();

  /**
   * An untrusting cache recalls only what this process has seen, and still takes note for the next.
   * With no `note`, it keeps nothing on the disk.
   */
  constructor(
    private readonly root: string,
    private readonly trusted = !process.env.CI,
    private readonly note: string | null = 'remembered.json',
  ) {
    this.tool = `${process.version} ${new Snapshot(root, filesUnder(root, 'workshop')).hashOf()}`;
    const stored = note && readNote(root, note);
    this.entries = Array.isArray(stored)
      ? stored.filter((entry) => Array.isArray(entry?.files))
      : [];
  }

  recall<Value>(task: string, snapshot: Snapshot): Value | undefined {
    const entry = this.entries
      .filter((entry) => entry.task === task && (this.trusted || this.witnessed.has(entry)))
      .find(({ hash, files }) => hash === this.keyOf(files, snapshot));
    return entry?.value as Value | undefined;
  }

  remember(task: string, snapshot: Snapshot, files: readonly string[], value: unknown): void {
    const isKnown = (file: string): boolean =>
      snapshot.has(file) &&
      !(/\.[cm]?[jt]s$/.test(file) && CHANGEABLE.test(String(snapshot.contents.get(file))));
    if (!files.every(isKnown)) return;
    const entry = { task, files, hash: this.keyOf(files, snapshot), value };
    const others = this.entries.filter(
      ({ task, hash }) => task !== entry.task || hash !== entry.hash,
    );
    this.witnessed.add(entry);
    this.entries = [entry, ...others].slice(0, this.note ? MOST_ENTRIES : Infinity);
    if (this.note) writeNote(this.root, this.note, this.entries);
  }

  private keyOf(files: readonly string[], snapshot: Snapshot): string {
    const common = commonKeys.get(snapshot) ?? snapshot.hashOf(snapshot.paths.filter(isCommon));
    commonKeys.set(snapshot, common);
    return `${this.tool} ${common} ${snapshot.hashOfLoaded(files)}`;
  }
}

const commonKeys = new WeakMap<Snapshot, string>();

/** The settings, and any data file that a spec might read. */
function isCommon(path: string): boolean {
  return path === 'jest.config.ts' || !/\.(ts|feature)$/.test(path);
}
