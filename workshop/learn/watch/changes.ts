import { join } from 'node:path';
import { watch } from 'chokidar';
import { Head } from '../../branches/git/head';
import { unfinishedStamp } from '../../branches/git/unfinished';
import { SHEETS } from '../../course/course';
import { STATE_FILE } from '../../course/state';
import { readIfThere } from '../../shared/files';
import { Snapshot, SPEC_FOLDERS } from '../../specs/snapshot';

const POLL_MS = 700;
/** An editor's save is often several events. */
const SETTLE_MS = 8;

/**
 * Notices saves and branch switches by content, so it does not matter how a file was written. File
 * events only make it look sooner: on WSL and container mounts they never come, and polling remains.
 */
export class Changes {
  /** The files at the last look. */
  snapshot?: Snapshot;
  private readonly head: Head;
  private seen: string;
  private timer?: NodeJS.Timeout;
  private readonly events;
  /** Files that a run loaded and that no snapshot holds, such as JSON outside the specs' folders. */
  private others: readonly string[] = [];
  private othersSeen: string;

  constructor(
    private readonly root: string,
    private readonly onChange: () => void,
  ) {
    this.head = new Head(root);
    [this.seen, this.othersSeen] = [this.fingerprint(), this.hashOfOthers()];
    const folders = process.env.KATA_POLL
      ? []
      : [...SPEC_FOLDERS, SHEETS].map((folder) => join(root, folder));
    this.events = watch(folders, { ignoreInitial: true, atomic: false });
    this.events.on('raw', () => this.lookIn(SETTLE_MS)).on('error', () => this.lookIn(SETTLE_MS));
    this.lookIn(POLL_MS);
  }

  /** Looks now. If anything has changed, it calls `onChange` and returns true. */
  look(): boolean {
    this.lookIn(POLL_MS);
    const before = this.seen + this.othersSeen;
    [this.seen, this.othersSeen] = [this.fingerprint(), this.hashOfOthers()];
    const hasChanged = this.seen + this.othersSeen !== before;
    if (hasChanged) this.onChange();
    return hasChanged;
  }

  watchToo(files: Iterable<string>): void {
    const watched = new Set([...(this.snapshot?.paths ?? []), ...this.others]);
    const more = [...files].filter((file) => !watched.has(file));
    if (more.length === 0) return;
    this.others = [...this.others, ...more];
    this.othersSeen = this.hashOfOthers();
  }

  /** Differs from one branch to another, and from one route to another. */
  branch(): string {
    return `${this.head.name()} ${readIfThere(this.root, STATE_FILE)}`;
  }

  async close(): Promise<void> {
    await this.events.close();
    clearTimeout(this.timer);
  }

  private lookIn(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.look(), milliseconds);
  }

  private hashOfOthers(): string {
    return new Snapshot(this.root, this.others).hashOf();
  }

  private fingerprint(): string {
    try {
      this.snapshot = new Snapshot(this.root);
      return `${this.branch()} ${unfinishedStamp(this.root)} ${this.snapshot.hashOf()}`;
    } catch {
      // A folder vanished while it was being read, as in a branch switch. The next look will differ.
      return '';
    }
  }
}
