import { join } from 'node:path';
import { readNote, writeNote } from '../branches/notes';
import { filesUnder, readIfThere } from '../files';
import { Snapshot } from '../specs/snapshot';
import { RunCache } from '../specs/spec-runner';

interface Entry {
  readonly task: string;
  readonly files: readonly string[];
  readonly hash: string;
  readonly value: unknown;
}

const NOTE = 'remembered.json';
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

  /** An untrusting cache recalls only what this process has seen, and still takes note for the next. */
  constructor(
    private readonly root: string,
    private readonly trusted = !process.env.CI,
  ) {
    this.tool = `${process.version} ${new Snapshot(root, filesUnder(root, 'workshop')).hashOf()}`;
    const stored = readNote(root, NOTE);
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
      !(/\.[cm]?[jt]s$/.test(file) && CHANGEABLE.test(readIfThere(join(this.root, file)) ?? ''));
    if (!files.every(isKnown)) return;
    const entry = { task, files, hash: this.keyOf(files, snapshot), value };
    const others = this.entries.filter(
      ({ task, hash }) => task !== entry.task || hash !== entry.hash,
    );
    this.witnessed.add(entry);
    this.entries = [entry, ...others].slice(0, MOST_ENTRIES);
    writeNote(this.root, NOTE, this.entries);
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
