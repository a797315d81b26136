// A demo on a terminal: one screen for each beat, moved by keys or by a presenter's clicker.

import { messageOf, paint } from '../../shared/text';
import { Keyboard } from '../watch/keyboard';
import { Terminal, untilInterrupted } from '../watch/terminal';
import { Demo } from './demo';

const KEYS = [
  ['space →', 'next'],
  ['←', 'back'],
  ['q', 'quit'],
]
  .map(([key, word]) => `${paint.bold(key)} ${word}`)
  .join('   ');

/** A clicker sends Page Down and Page Up. Those and Space first scroll through a long beat. */
const MOVES: Partial<Record<string, number>> = {
  space: 1,
  pagedown: 1,
  right: 1,
  return: 1,
  pageup: -1,
  left: -1,
};

export async function viewDemo(demo: Demo, first: number): Promise<void> {
  const terminal = new Terminal();
  let [beat, quit] = [first, (): void => undefined];
  const show = async (wanted: number): Promise<void> => {
    if (wanted < 0 || wanted >= demo.frames.length) return;
    demo.goTo((beat = wanted));
    terminal.show('Running the beat…', KEYS);
    const { title, body } = await demo
      .view(wanted)
      .catch((error) => ({ title: '', body: messageOf(error) }));
    if (beat !== wanted) return;
    terminal.show(body, KEYS, 'start', title);
    // So that the next key need not wait. A failure is shown if it is asked for.
    if (beat + 1 < demo.frames.length) demo.view(beat + 1).catch(() => undefined);
  };
  const keyboard = new Keyboard({
    onKey(key) {
      if (['q', 'ctrl-c', 'ctrl-d'].includes(key)) quit();
      else if (terminal.scroll(key) !== 'moved' && MOVES[key]) void show(beat + MOVES[key]);
    },
    onText: () => undefined,
  });
  void show(first);
  await Promise.race([new Promise<void>((resolve) => (quit = resolve)), untilInterrupted()]);
  keyboard.close();
  terminal.close();
}
