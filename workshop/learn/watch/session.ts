// Watch mode in a terminal: one screen, and keys. What runs on a save is up to its mode.

import { Git } from '../../branches/git/git';
import { openWorkBranch } from '../../branches/git/repository';
import { SpecFiles } from '../../course/specs';
import { Rescue } from '../rescue/rescue';
import { Screen, Screens } from '../screen/screens';
import { undo } from '../rescue/undo';
import { Workspace } from '../workspace';
import { Turn, Watcher, WatchListener } from './watcher';
import { lines, messageOf, paint, paragraphs } from '../../shared/text';
import { Keyboard } from './keyboard';
import { Terminal, untilInterrupted } from './terminal';
import { print } from '../../shared/print';

export interface Action {
  /** What the footer calls it. */
  readonly word: string;
  /** An action that replaces work asks this first. */
  readonly question?: string;
  run(): unknown;
}

export type Keys = Record<string, Action>;

export interface Mode {
  /** Runs specs and shows the result. Returns those that the next save is likely to need. */
  run(turn: Turn, session: Session): Promise<SpecFiles>;
}

export async function watchInTerminal(root: string, mode: Mode, greeting = ''): Promise<void> {
  let quit = (): void => undefined;
  const hasQuit = new Promise<void>((resolve) => (quit = resolve));
  const session = new Session(new Workspace(root), mode, greeting, quit);
  await Promise.race([hasQuit, untilInterrupted()]);
  await session.close();
}

export class Session implements WatchListener {
  /** The progress at the last verdict. It stays up during a run, and is empty if it is not known. */
  bars = '';
  private readonly keyboard = new Keyboard({
    onKey: (key, isTyping) => void this.press(key, isTyping),
    onText: () =>
      this.say('That text was ignored: this screen takes single keys. Press q to leave it.'),
  });
  private readonly terminal = new Terminal();
  private readonly watcher: Watcher;
  readonly screens: Screens;
  /** Undefined while a run is under way. */
  private page?: string;
  private keys: Keys = {};
  private isAside = false;
  private asked?: Action;
  /** The backups that keys have made, so that `u` can walk back through them. */
  private readonly backups: number[] = [];

  /** `notice` stands above the keys until the participant next saves or presses one. */
  constructor(
    readonly workspace: Workspace,
    private mode: Mode,
    private notice: string,
    private readonly quit: () => void,
  ) {
    this.screens = new Screens(workspace.root, workspace.cache);
    this.watcher = new Watcher(workspace, this);
    this.watcher.runAgain();
  }

  onChange(): void {
    if (this.page !== undefined) this.notice = '';
    [this.page, this.keys, this.asked] = [undefined, {}, undefined];
    this.draw();
  }

  onTurn(turn: Turn): Promise<SpecFiles> {
    if (turn.hasSwitchedBranch) this.backups.length = 0;
    return this.mode.run(turn, this);
  }

  onError(error: unknown): void {
    this.bars = '';
    this.show(messageOf(error), {});
  }

  async close(): Promise<void> {
    this.keyboard.close();
    this.terminal.close();
    const isSettled = this.page !== undefined;
    print(lines(isSettled && this.bars, '"npm start" carries on where you left off.'));
    await Promise.all([this.watcher.close(), this.screens.close()]);
  }

  /** How many lines a page can have without scrolling. */
  rows(): number {
    return this.terminal.size().rows - 2;
  }

  /** Shows a verdict, or more about the same one. A hint or a list that is open stays open. */
  show(page: string, keys: Keys): void {
    this.page = page;
    this.keys = { ...keys, ...(this.backups.length > 0 && { u: this.undoAction() }) };
    if (!this.isAside) this.draw();
  }

  /** Shows a screen at once, and again whenever more is known. */
  showScreen({ now, complete }: Screen<string>, keys: Keys): void {
    this.show(now, keys);
    void complete((page) => this.show(page, keys));
  }

  showActivity(activity: string): void {
    this.draw(activity);
  }

  /** Runs again, and from now on in `mode`. */
  restart(notice = '', mode = this.mode): void {
    if (mode !== this.mode) void this.workspace.endTrials();
    [this.page, this.notice, this.mode] = [undefined, notice, mode];
    this.watcher.runAgain();
  }

  /** Gives the turn that is under way, and all later ones, to another mode. */
  async handOver(mode: Mode, turn: Turn): Promise<SpecFiles> {
    this.mode = mode;
    await this.workspace.endTrials();
    return mode.run({ ...turn, hasSwitchedBranch: false }, this);
  }

  /** An action that shows a page over the verdict, until the next key or save. */
  aside(word: string, page: () => string | Promise<string>, from?: 'end'): Action {
    const run = async (): Promise<void> => {
      const text = await page();
      if (this.page === undefined) return;
      this.isAside = true;
      this.terminal.show(text, this.footer(), from);
    };
    return { word, run };
  }

  /** An action that replaces files, after asking and after a backup. */
  rescue(word: string, question: string, work: (git: Git) => Rescue | Promise<Rescue>): Action {
    const run = async (): Promise<void> => {
      const { done, backup } = await work(await openWorkBranch(this.workspace.root, word));
      if (backup && word !== 'undo') this.backups.push(backup.number);
      const how = word === 'undo' ? '' : ' Press u to get it back.';
      this.restart(lines(done, backup && `What you had is safe in backup ${backup.number}.${how}`));
    };
    return { word, question, run };
  }

  private undoAction(): Action {
    const question = `Bring back the files of backup ${this.backups.at(-1)}?`;
    return this.rescue('undo', question, (git) => undo(git, this.backups.pop()));
  }

  private async press(key: string, isTyping: boolean): Promise<void> {
    if (key === 'ctrl-c' || key === 'ctrl-d' || (key === 'q' && !isTyping)) return this.quit();
    if (!this.asked && this.terminal.scroll(key)) return;
    if (this.page === undefined) return;
    const [asked, action] = [this.asked, this.keys[key === 'return' && !this.isAside ? 'n' : key]];
    [this.asked, this.notice] = [undefined, ''];
    try {
      if (asked) await (key === 'y' ? asked.run() : this.say('Nothing was changed.'));
      else if (!action) this.ignore(key);
      else if (!action.question) await action.run();
      else if (isTyping) this.ignore(key);
      else this.ask(action);
    } catch (error) {
      this.say(messageOf(error));
    }
  }

  private ignore(key: string): void {
    if (key !== 'b' && key !== 'escape') this.keyboard.suspectTyping();
    this.draw();
  }

  private ask(action: Action): void {
    this.asked = action;
    this.draw();
  }

  private say(notice: string): void {
    [this.notice, this.asked] = [notice, undefined];
    this.draw();
  }

  private draw(activity = 'Running the specs…'): void {
    this.isAside = false;
    const page = this.page ?? paragraphs(paint.dim(this.bars), activity);
    this.terminal.show(page, this.footer());
  }

  private footer(): string {
    const keys = this.asked
      ? [
          ['y', 'yes'],
          ['n', 'no'],
        ]
      : [
          ...(this.isAside ? [['b', 'back']] : []),
          ...Object.entries(this.keys).map(([key, { word }]) => [key, word]),
          ['q', 'quit'],
        ];
    return lines(
      this.asked ? paint.yellow(this.asked.question) : this.notice,
      keys.map(([key, word]) => `${paint.bold(key)} ${word}`).join('   '),
    );
  }
}
