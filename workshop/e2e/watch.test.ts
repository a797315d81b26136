import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { ENV, Scratch } from './scratch';
import { describeTerminal, Tmux, until } from './tmux';
import { tool } from './warm-tool';

const DIRECTIONS = 'src/pipes/directions.ts';
let kata: Scratch;

beforeAll(() => {
  kata = Scratch.course(['01', '02']);
});

describeTerminal('in a terminal', () => {
  let terminal: Tmux;
  const leftOf = (body: string) =>
    kata.write(DIRECTIONS, `export function leftOf(): number {\n${body}\n}\n`);

  async function confirm(key: string, result: RegExp) {
    await terminal.pressUntil(key, /y yes {3}n no/);
    terminal.press('y');
    return terminal.sees(result);
  }

  async function expectCleanExit(key: string) {
    terminal.press(key);
    await terminal.sees(/carries on where you left off/);
    await until(
      () => terminal.processes().length === 1,
      () => terminal.processes().join('\n'),
    );
    expect(terminal.value('#{alternate_on} #{cursor_flag}')).toBe('0 1');
    terminal.type('clear; stty -a | grep -o -- "-*icanon"');
    await terminal.sees(/^icanon$/m);
  }

  beforeAll(() => {
    terminal = new Tmux(kata);
    terminal.type('KATA_TIME_LIMIT=2 node workshop/bin.js start');
  });
  afterAll(() => terminal.close());

  test('start goes on into watch mode, which fits the screen', async () => {
    const screen = await terminal.sees(/leftOf is not written yet/);
    expect(screen).toMatch(
      /^Pipes ░░ 0\/2[^]*h hint {3}l list {3}s solution {3}r reset {3}k skip {3}q quit/,
    );
    expect(screen).not.toContain('to scroll');
  });

  test('keys show a hint, the list and the solution, which scrolls', async () => {
    terminal.press('h');
    await terminal.sees(/hint 1 of 3/);
    terminal.press('l');
    await terminal.sees(/01-directions.*you are here/);
    terminal.press('s');
    await terminal.sees(/- yours[^]*lines 1-22 of/);
    terminal.press('Space');
    await terminal.sees(/lines 20-41 of/);
    terminal.press('b');
    expect(await terminal.sees(/leftOf is not written yet/)).not.toContain('back');
  });

  test('it sees a save by rename, and shows type errors too', async () => {
    kata.write('draft', "export function leftOf(): number {\n  return 'north';\n}\n");
    renameSync(kata.path('draft'), kata.path(DIRECTIONS));
    expect(await terminal.sees(/type error/)).toMatch(/yours +'north'/);
  });

  test.each([
    ['for (;;);', /Timed out/],
    ['process.exit(0);', /called process.exit/],
    ['return leftOf();', /Stack overflow/],
  ])('%s ends in a red verdict', async (body, reason) => {
    leftOf(body);
    expect(await terminal.sees(reason)).toContain('✗ Left of east is north');
  });

  test('a long scenario gives way to what went wrong and the file to edit', async () => {
    const picture = Array(10).fill('        F-7').join('\n');
    const maze = `      Given the maze:\n        """\n${picture}\n        """\n`;
    const feature = 'features/pipes/01-directions.feature';
    kata.edit(feature, 'Left of east is north\n', `A long one\n${maze}${maze}`);
    expect(await terminal.sees(/A long one/)).toMatch(/Stack overflow[^]*Edit +src/);
    kata.git('checkout', feature);
  });

  test('a save during a run replaces it, and the old verdict is never left up', async () => {
    leftOf('for (;;);');
    expect(await terminal.sees(/Running the specs/)).not.toContain('✗');
    leftOf('return 7;');
    expect(await terminal.sees(/✗/)).toMatch(/yours +7/);
  });

  test('pasted text changes nothing, and neither does a key whose question gets no yes', async () => {
    terminal.paste('npm run kata hint\nry\n');
    await terminal.sees(/That text was ignored/);
    await terminal.pressUntil('r', /Replace src\/pipes\/directions.ts with the starter\?/);
    terminal.press('k');
    await terminal.sees(/Nothing was changed/);
    expect(kata.read(DIRECTIONS)).toContain('return 7');
  });

  test('after a reset and a skip, u walks back through both', async () => {
    await confirm('r', /leftOf is not written yet[^]*safe in backup 1/);
    await confirm('k', /02 Pipes: 0 of[^]*safe in backup 2/);
    await confirm('u', /leftOf is not written yet/);
    await confirm('u', /yours +7/);
    expect(kata.read(DIRECTIONS)).toContain('return 7');
  });

  test('on green it stays, prompts a refactoring, and moves on at a key', async () => {
    kata.solve('01-directions');
    expect(await terminal.sees(/01 Directions is green/)).toMatch(/Refactor[^]*n next.*s solution/);
    kata.edit(DIRECTIONS, 'by + 4', 'by');
    await terminal.sees(/-1 % 4 is still -1/);
    kata.solve('01-directions');
    await terminal.sees(/01 Directions is green/);
    terminal.press('n');
    await terminal.sees(/02 Pipes: 0 of/);
  });

  test('it congratulates at the end of a track', async () => {
    kata.solve('02-pipes');
    expect(await terminal.sees(/02 Pipes is green/)).toContain('Congratulations');
  });

  test('it sees a branch switch, and skips at a key', async () => {
    kata.commit();
    kata.git('switch', '--create', 'again', 'HEAD~');
    await terminal.sees(/01 Directions: 0 of/);
    expect(await confirm('k', /02 Pipes: 0 of/)).toContain('Skipped 01 Directions');
  });

  test('q leaves no process, and the terminal as it was', () => expectCleanExit('q'));

  test('so does Ctrl-C in the middle of an endless loop', async () => {
    leftOf('for (;;);');
    terminal.type('KATA_TIME_LIMIT=600 node workshop/bin.js watch');
    await terminal.sees(/Running the specs/);
    await until(
      () => terminal.processes().some((command) => command.includes('guard')),
      () => 'No child started',
    );
    await expectCleanExit('C-c');
  });
});

describe('--json prints a line for each verdict', () => {
  let watch;
  function watching(args: string[], env = {}) {
    watch = spawn(process.execPath, ['workshop/bin.js', 'watch', '--json', ...args], {
      cwd: kata.root,
      env: { ...ENV, ...env },
    });
    const lines = createInterface({ input: watch.stdout })[Symbol.asyncIterator]();
    return async () => JSON.parse((await lines.next()).value);
  }

  beforeAll(async () => void (await tool(kata, 'stages')));
  beforeEach(() => void kata.git('checkout', '--force', 'stage/01-directions'));
  afterEach(async () => {
    watch.kill();
    await once(watch, 'exit');
    kata.git('clean', '--force', '-d');
  });

  test('and polling sees a save when no event comes', async () => {
    const next = watching([], { KATA_POLL: '1' });
    expect(await next()).toMatchObject({
      current: '01-directions',
      exercises: [{ id: '01-directions', status: 'todo' }, { status: 'not-run' }],
    });
    kata.solve('01-directions');
    expect((await next()).current).toBe('02-pipes');
  });

  test('and given an exercise it stays there, and watches helpers wherever they are', async () => {
    const statuses = async () => (await next()).exercises.map(({ status }) => status);
    kata.solve('01-directions');
    kata.write('lib/helper.ts', "import data from '../.data.json';\nif (data.broken) throw 1;");
    kata.write('.data.json', '{}');
    kata.edit(DIRECTIONS, /^/, "import '../../lib/helper';\n");
    const next = watching(['1']);
    expect(await statuses()).toEqual(['passed', 'not-run']);
    kata.write('.data.json', '{ "broken": true }');
    expect(await statuses()).toEqual(['failed', 'not-run']);
    kata.write('lib/helper.ts', 'export {};');
    expect(await statuses()).toEqual(['passed', 'not-run']);
    kata.write('lib/helper.ts', 'throw 1;');
    expect(await statuses()).toEqual(['failed', 'not-run']);
  });
});
