import { ChildProcess, spawn, spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { ENV } from './programs';

const PATIENCE_MS = 120_000;

/** A program that watches files, and the verdicts that it prints. */
export class Watching {
  private readonly child: ChildProcess;
  private readonly closed: Promise<unknown>;
  private readonly verdicts = new EventEmitter();

  constructor(cwd: string, args: readonly string[], isVerdict: (line: string) => boolean) {
    const child = spawn(process.execPath, args, { cwd, env: { ...ENV, FORCE_COLOR: '0' } });
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on(
        'line',
        (line) => isVerdict(line) && this.verdicts.emit('verdict'),
      );
    }
    this.child = child;
    this.closed = once(child, 'close');
  }

  async verdict(): Promise<void> {
    await once(this.verdicts, 'verdict', { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
      throw new Error(`No verdict came from ${this.child.spawnargs.slice(1).join(' ')}`);
    });
  }

  /** The resident size of the program and all that it has started, in megabytes. It needs `ps`. */
  megabytes(): number {
    const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' });
    const all = (stdout ?? '').split('\n').map((line) => line.trim().split(/ +/).map(Number));
    const under = (pid?: number): number =>
      all.reduce(
        (sum, [own, parent, size]) => sum + (own === pid ? size : parent === pid ? under(own) : 0),
        0,
      );
    return under(this.child.pid) / 1024;
  }

  async close(): Promise<void> {
    this.child.kill();
    await this.closed;
  }
}
