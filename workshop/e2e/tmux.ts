import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe } from '@jest/globals';
import { Scratch, scratchPath } from './scratch';

const hasTmux = process.platform !== 'win32' && spawnSync('tmux', ['-V']).status === 0;

/** Without tmux these tests are skipped, except in CI on Linux, where they fail. */
export const describeTerminal =
  hasTmux || (process.env.CI && process.platform === 'linux') ? describe : describe.skip;

/** Waits for a condition, not for a time. `describe` says what was there instead. */
export async function until(isDone: () => boolean, describe: () => string) {
  for (let tries = 0; !isDone(); tries++) {
    if (tries > 900) throw new Error(describe());
    await sleep(100);
  }
}

/** A real terminal, 80 by 24, with a shell in a scratch repository and a tmux server of its own. */
export class Tmux {
  private readonly socket = scratchPath();

  constructor(private readonly kata: Scratch) {
    this.tmux('new-session', '-d', '-x', '80', '-y', '24', '-c', kata.root, 'sh');
  }

  type(line: string) {
    this.tmux('send-keys', '-l', line);
    this.press('Enter');
  }

  press(key: string) {
    this.tmux('send-keys', key);
  }

  /** All at once, as the clipboard gives it. */
  paste(text: string) {
    this.tmux('set-buffer', text);
    this.tmux('paste-buffer');
  }

  /** Watch mode ignores a key that comes just after text, so this may take a second press. */
  async pressUntil(key: string, pattern: RegExp) {
    for (let tries = 0; tries < 20 && !pattern.test(this.screen()); tries++) {
      await sleep(700);
      if (!pattern.test(this.screen())) this.press(key);
      await sleep(300);
    }
    return this.sees(pattern);
  }

  screen() {
    return this.tmux('capture-pane', '-p');
  }

  async sees(pattern: RegExp) {
    let screen = '';
    await until(
      () => pattern.test((screen = this.screen())),
      () => `Never saw ${pattern} in:\n${screen}`,
    );
    return screen;
  }

  /** The value of a tmux format, such as `#{cursor_flag}`. */
  value(format: string) {
    return this.tmux('display-message', '-p', format).trim();
  }

  /** The commands that are running on this terminal. */
  processes() {
    const { stdout } = this.kata.run('ps', ['-o', 'args=', '-t', this.value('#{pane_tty}')]);
    return stdout.trim().split('\n');
  }

  close() {
    this.tmux('kill-server');
  }

  private tmux(...args: string[]) {
    return this.kata.run('tmux', ['-u', '-f', '/dev/null', '-S', this.socket, ...args]).stdout;
  }
}
