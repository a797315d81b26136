import wrapAnsi from 'wrap-ansi';
import { showActivity } from '../../shared/print';
import { onlyPainted, paint } from '../../shared/text';

const TAKE_OVER = '\x1b[?1049h\x1b[?25l';
const GIVE_BACK = '\x1b[?25h\x1b[?1049l';

/** The whole terminal: a page that scrolls if it must, between a title and a footer that stay. */
export class Terminal {
  private title = '';
  private page = '';
  private footer = '';
  private top = 0;
  private isOpen = true;

  constructor() {
    showActivity('');
    process.stdout.on('resize', () => this.draw()).write(TAKE_OVER);
    process.on('exit', () => this.close());
  }

  /** A page that only grows keeps its place. `from` shows the end of a page that does not fit. */
  show(page: string, footer: string, from: 'start' | 'end' = 'start', title = ''): void {
    if (!page.startsWith(this.page) || from === 'end') this.top = from === 'end' ? Infinity : 0;
    [this.page, this.footer, this.title] = [page, footer, title];
    this.draw();
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    process.stdout.write(GIVE_BACK);
  }

  /** Undefined for a key that does not scroll. */
  scroll(key: string): 'moved' | 'at-end' | undefined {
    const screenful = Math.max(1, this.size().rows - (this.title ? 8 : 5));
    const distances: Partial<Record<string, number>> = {
      up: -1,
      down: 1,
      pageup: -screenful,
      pagedown: screenful,
      space: screenful,
    };
    const distance = distances[key];
    if (distance === undefined) return undefined;
    const before = this.top;
    this.top += distance;
    this.draw();
    return this.top === before ? 'at-end' : 'moved';
  }

  private draw(): void {
    if (!this.isOpen) return;
    const { columns, rows } = this.size();
    const fold = (text: string): string[] =>
      wrapAnsi(onlyPainted(text), columns - 1, { hard: true, trim: false }).split('\n');
    const [page, footer] = [fold(this.page), fold(this.footer)];
    const title = this.title ? [...fold(this.title), ''] : [];
    const room = Math.max(1, rows - title.length - footer.length - 1);
    this.top = Math.max(0, Math.min(this.top, page.length - room));
    const more =
      page.length > room
        ? paint.inverse(
            ` lines ${this.top + 1}-${this.top + room} of ${page.length}: ↑ ↓ or space to scroll `,
          )
        : '';
    const shown = [...title, ...page.slice(this.top, this.top + room), more, ...footer];
    process.stdout.write(`\x1b[H${shown.join('\x1b[K\r\n')}\x1b[J`);
  }

  size(): { columns: number; rows: number } {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }
}

interface Surroundings {
  readonly stdin: { readonly isTTY?: boolean };
  readonly stdout: { readonly isTTY?: boolean };
  readonly env: NodeJS.ProcessEnv;
}

/** Why the watch screen cannot be shown, as a clause. Undefined if it can. */
export function whyNoScreen({ stdin, stdout, env }: Surroundings = process): string | undefined {
  if (!stdout.isTTY) return 'the output is not a terminal';
  if (!stdin.isTTY) return 'the input is not a terminal';
  return env.TERM === 'dumb' ? 'TERM is set to "dumb"' : undefined;
}

/** The last line of a command that would have gone on to watch. */
export function notWatching(reason: string, command: string): string {
  return `Not watching: ${reason}. After each save, run: ${command}`;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** The first signal is the caller's to act on. A second one ends the process. */
export async function untilInterrupted(): Promise<void> {
  let hear = (): void => undefined;
  await new Promise<void>((resolve) => {
    hear = resolve;
    // Not `once`: the remover of temporary folders ends the process if it finds no other listener.
    for (const signal of SIGNALS) process.on(signal, hear);
  });
  for (const signal of SIGNALS) process.off(signal, hear);
}
