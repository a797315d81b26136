import { emitKeypressEvents, Key } from 'node:readline';

interface KeyboardListener {
  /** `isTyping` means that text came just before, so this key may be more of it. */
  onKey(name: string, isTyping: boolean): void;
  /** Several letters came at once: they were pasted, or typed ahead. */
  onText(): void;
}

const TYPING_MS = 600;
/** These mean the same however many come at once. */
const NEVER_TEXT = /^(up|down|left|right|pageup|pagedown|ctrl-c)$/;

/** Tells single keys from text that was meant for the shell. */
export class Keyboard {
  private arrived: string[] = [];
  private textAt = -Infinity;

  constructor(private readonly listener: KeyboardListener) {
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on('keypress', (_, { name = '', ctrl }: Key) => {
      // All the keys of one read are told before this runs.
      if (this.arrived.push(ctrl ? `ctrl-${name}` : name) === 1) setImmediate(() => this.pass());
    });
  }

  /** A key that means nothing here is probably the start of a command. */
  suspectTyping(): void {
    this.textAt = performance.now();
  }

  close(): void {
    process.stdin.setRawMode(false).pause();
  }

  private pass(): void {
    const keys = this.arrived.splice(0);
    const isText = keys.filter((key) => !NEVER_TEXT.test(key)).length > 1;
    if (isText) {
      this.suspectTyping();
      this.listener.onText();
    }
    for (const key of keys.filter((key) => !isText || NEVER_TEXT.test(key)))
      this.listener.onKey(key, performance.now() - this.textAt < TYPING_MS);
  }
}
