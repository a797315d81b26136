// Watch mode in a terminal: one screen, and keys.

import { openWorkBranch } from '../../branches/repository';
import { adviceOn } from '../../course/advice';
import { Course, Exercise } from '../../course/course';
import { refactoringPrompt } from '../../course/lesson';
import { readState } from '../../course/state';
import { currentOf, headlineOf, Verdict } from '../../course/verdict';
import { ROOT } from '../../files';
import { tryOwnPuzzles } from '../../runner/own-puzzle';
import { TypeChecker } from '../../runner/type-check';
import { Watcher, WatchListener } from '../../runner/watcher';
import { ownPuzzleView } from '../../views/terminal/own-puzzle';
import { progressBars } from '../../views/terminal/progress';
import {
  finishedScreen,
  greenScreen,
  redScreen,
  typeErrorsView,
} from '../../views/terminal/screen';
import { inert, lines, paint, paragraphs } from '../../views/terminal/text';
import { listOf, nextHint, reset, skip, solutionOf, undo } from '../shared/help';
import { focusAfter } from './focus';
import { untilInterrupted } from './log';
import { Terminal } from './terminal';

/** A key, the word for it in the footer, and what it does. */
type Keys = Record<string, [string, () => unknown]>;

export function isInteractive(): boolean {
  return (
    process.stdin.isTTY === true && process.stdout.isTTY === true && process.env.TERM !== 'dumb'
  );
}

export async function watchInTerminal(greeting = ''): Promise<void> {
  let quit = (): void => undefined;
  const hasQuit = new Promise<void>((resolve) => (quit = resolve));
  const session = new Session(greeting, quit);
  await Promise.race([hasQuit, untilInterrupted()]);
  await session.close();
}

class Session implements WatchListener {
  private readonly terminal = new Terminal((key) => void this.press(key));
  private readonly watcher = new Watcher(ROOT, this);
  private readonly types = new TypeChecker(ROOT, this.watcher.memory);
  private focus?: Exercise;
  private bars = '';
  /** The verdict's screen, then what arrives after it. Empty while a run is under way. */
  private screen: string[] = [];
  private keys: Keys = {};
  private isAside = false;
  private hasWritten = false;

  /** `notice` stands above the keys until the participant next saves or presses one. */
  constructor(
    private notice: string,
    private readonly quit: () => void,
  ) {
    this.watcher.runAgain();
  }

  onRun(hasSwitchedBranch: boolean): string | undefined {
    if (hasSwitchedBranch) this.focus = undefined;
    if (this.screen.length > 0) this.notice = '';
    [this.screen, this.keys] = [[], {}];
    this.draw();
    return this.focus?.id;
  }

  onProgress({ id }: Exercise): void {
    this.draw(`Running the specs of ${id}…`);
  }

  onVerdict(course: Course, verdict: Verdict, isCurrent: () => boolean): void {
    this.focus = focusAfter(course, verdict, this.focus);
    this.bars = progressBars(course, verdict);
    this.screen = [this.screenFor(course, verdict)];
    this.keys = this.keysFor(course, verdict);
    this.draw();
    const add = (parts: string[]): void => {
      if (!isCurrent()) return;
      this.screen.push(...parts);
      if (!this.isAside) this.draw();
    };
    void this.types.errors().then((errors) => add([typeErrorsView(errors)]));
    if (headlineOf(verdict)) return;
    tryOwnPuzzles(ROOT, course, verdict, this.watcher.memory).then(
      (own) => add(own.map(ownPuzzleView)),
      (error) => add([messageOf(error)]),
    );
  }

  onError(error: unknown): void {
    this.screen = [messageOf(error)];
    this.draw();
  }

  async close(): Promise<void> {
    this.terminal.close();
    console.log(lines(this.bars, '"npm start" carries on where you left off.'));
    await Promise.all([this.watcher.close(), this.types.close()]);
  }

  private screenFor(course: Course, verdict: Verdict): string {
    if (headlineOf(verdict))
      return redScreen(course, verdict, adviceOn(ROOT, course, verdict), {
        skip: 'Press k to skip it.',
        rows: this.terminal.size().rows - 2,
      });
    if (this.focus)
      return greenScreen(course, verdict, this.focus, refactoringPrompt(ROOT, this.focus));
    return finishedScreen(course, verdict, !readState(ROOT));
  }

  private keysFor(course: Course, verdict: Verdict): Keys {
    const red = course.exercises.find(({ id }) => id === currentOf(verdict)?.id);
    const exercise = red ?? this.focus;
    const keys: Keys = {};
    if (exercise && !red) keys.n = ['next', () => this.moveOn('')];
    if (red) keys.h = ['hint', () => this.showAside(nextHint(red), 'end')];
    keys.l = ['list', () => this.showAside(listOf(course, verdict))];
    if (exercise) keys.s = ['solution', () => this.showAside(solutionOf(exercise))];
    if (exercise)
      keys.r = [
        'reset',
        async () => this.wrote(await reset(await openWorkBranch(ROOT, 'reset'), exercise)),
      ];
    if (red)
      keys.k = ['skip', async () => this.wrote(skip(await openWorkBranch(ROOT, 'skip'), red))];
    if (this.hasWritten)
      keys.u = ['undo', async () => this.wrote(undo(await openWorkBranch(ROOT, 'undo')))];
    return keys;
  }

  private async press(key: string): Promise<void> {
    if (['q', 'ctrl-c', 'ctrl-d'].includes(key)) return this.quit();
    if (this.screen.length === 0) return;
    this.notice = '';
    try {
      const action =
        this.keys[key === 'return' && !this.isAside ? 'n' : key]?.[1] ?? ((): void => this.draw());
      await action();
    } catch (error) {
      this.notice = messageOf(error);
      this.draw();
    }
  }

  private wrote(notice: string): void {
    this.hasWritten = true;
    this.moveOn(notice.replace(/To get it back: .*/, 'Press u to get it back.'));
  }

  private moveOn(notice: string): void {
    [this.focus, this.screen, this.notice] = [undefined, [], notice];
    this.watcher.runAgain();
  }

  private showAside(page: string, from: 'start' | 'end' = 'start'): void {
    this.isAside = true;
    this.terminal.show(page, this.footer(), from);
  }

  private draw(activity = 'Running the specs…'): void {
    this.isAside = false;
    const page =
      this.screen.length > 0
        ? paragraphs(...this.screen)
        : paragraphs(paint.dim(inert(this.bars)), activity);
    this.terminal.show(page, this.footer());
  }

  private footer(): string {
    const keys = [
      ...(this.isAside ? [['b', 'back']] : []),
      ...Object.entries(this.keys).map(([key, [word]]) => [key, word]),
      ['q', 'quit'],
    ];
    return lines(this.notice, keys.map(([key, word]) => `${paint.bold(key)} ${word}`).join('   '));
  }
}

function messageOf(error: unknown): string {
  return inert(error instanceof Error ? error.message : String(error));
}
