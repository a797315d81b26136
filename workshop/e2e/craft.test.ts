// The craft's commands from start to finish, on the real course. Each test goes on from the last.
// What they decide is tested in process, beside the code.

import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { writeNote } from '../branches/work/notes';
import { Scratch } from './scratch';
import { describeTerminal, Tmux, until } from './tmux';
import { tool } from './warm-tool';

const SHEET = 'hunts/03-turns.feature';
const SOURCE = 'src/pipes/turns.ts';
let kata: Scratch;

const example = (heading: string, pipe: string, outcome: string) =>
  `Example: ${heading} into ${pipe}\nGiven a walker heading ${heading}\n` +
  `When the walker enters a "${pipe}" pipe\nThen the walker ${outcome}\n`;
const STRAIGHT = example('east', '-', 'carries straight on');
const ENOUGH = [STRAIGHT, example('south', 'L', 'turns left'), example('north', '-', 'is blocked')];
const examples = (...all: string[]) => kata.write(SHEET, `Feature: Mine\n${all.join('')}`);
const code = (body: string) =>
  kata.write(SOURCE, `export function classifyTurn(pipe: string, heading: number) {\n${body}\n}\n`);
const JUST_ENOUGH = "return pipe === 'L' ? 1 : heading === 0 ? 0 : 'blocked';";

beforeAll(async () => {
  kata = Scratch.course(['01', '02', '03', '04']);
  expect((await tool(kata, 'drive', '3')).stderr).toContain('Run "npm start" first');
  await tool(kata, 'start');
});

test('after the third hint comes the next move for what fails now, and no more', async () => {
  kata.edit('src/pipes/directions.ts', "throw new NotImplemented('leftOf')", 'return 1');
  writeNote(kata.root, 'hints-01-directions.json', 2);
  expect((await tool(kata, 'hint', '1')).stdout).toMatch(/^(?![^]*export function)[^]*hint 3 of 3/);
  const [, move] = (await tool(kata, 'hint', '1')).stdout.split(
    'the next move, for "Left of north is west"',
  );
  expect(move).toContain('return heading + 1;');
  expect(move).not.toMatch(/% 4|rightOf/);
});

test('a hunt begins in the current exercise, and its status says how it went', async () => {
  const sheet = 'hunts/01-directions.feature';
  expect(await tool(kata, 'hunt')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Made ${sheet}`),
  });
  expect(kata.read(sheet)).toMatch(/^# +Given a walker at \(__, __\) heading <direction>$/m);
  expect(await tool(kata, 'hunt', '1')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no examples yet'),
  });
  const moving =
    'Given a walker at (0,1) heading north\nWhen the walker moves\nThen the walker is at (0,2)';
  kata.edit(sheet, /$/, `Example: Down the screen\n${moving}\n`);
  expect(await tool(kata, 'hunt', '1')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('your scenario is wrong'),
  });
  for (const id of ['01-directions', '02-pipes']) kata.solve(id);
});

describeTerminal('in a terminal', () => {
  let terminal: Tmux;
  beforeAll(() => {
    terminal = new Tmux(kata);
    terminal.type('node workshop/bin.js watch');
  });
  afterAll(() => terminal.close());

  test('a key hides the given scenarios, and asks for an example', async () => {
    await terminal.sees(/Heading east along[^]*d drive/);
    terminal.press('d');
    const screen = await terminal.sees(/Write the first failing example/);
    expect(screen).toMatch(/classifyTurn is not written yet[^]*Given a walker heading <direction>/);
    expect(screen).not.toMatch(/Heading east along|to scroll/);
    expect(kata.read(SHEET)).toContain('Rule: A straight pipe keeps your heading');
  });

  test('an example that fails on the model answer is to be mended', async () => {
    examples(example('east', '-', 'turns left'));
    await terminal.sees(/That example is wrong: mend it[^]*model +straight/);
    examples(example('east', '-', 'sings'));
    await terminal.sees(/cannot run yet[^]*Undefined step/);
  });

  test('one that fails on their code is red', async () => {
    examples(STRAIGHT);
    await terminal.sees(/catch 1 of 4[^]*Red: make it pass[^]*Edit +src\/pipes\/turns.ts/);
  });

  test('when all pass and their code is still wrong, there is a clue, and an example if they ask', async () => {
    code('return 0;');
    await terminal.sees(/your example passes[^]*next failing example[^]*tell a left turn from/);
    terminal.press('e');
    await terminal.sees(/When the walker enters a "7" pipe/);
    terminal.press('b');
  });

  test('switching to the given specs and back loses nothing', async () => {
    const before = [SHEET, SOURCE].map((path) => kata.read(path));
    await terminal.sees(/next failing example/);
    terminal.press('g');
    await terminal.sees(/Heading east into a 7/);
    terminal.press('d');
    await terminal.sees(/catch 1 of 4[^]*next failing example/);
    expect([SHEET, SOURCE].map((path) => kata.read(path))).toEqual(before);
  });

  test("when all are caught, the customer's examples run", async () => {
    examples(...ENOUGH);
    code(JUST_ENOUGH);
    await terminal.sees(/catch 4 of 4[^]*an example that you did not think of[^]*Heading west/);
    kata.solve('03-turns');
    await terminal.sees(/Done: your examples pass[^]*n next, test first/);
  });

  test('the green screen offers to drive the next, and the choice is remembered', async () => {
    code(JUST_ENOUGH);
    await terminal.sees(/did not think of/);
    terminal.press('g');
    await terminal.sees(/d drive/);
    kata.solve('03-turns');
    await terminal.sees(/Press d to do the next exercise test first/);
    terminal.press('d');
    await terminal.sees(/04 .*, test first/);
    terminal.press('q');
    await terminal.sees(/carries on where you left off/);
    await until(
      () => terminal.processes().length === 1,
      () => terminal.processes().join('\n'),
    );
    terminal.type('clear; node workshop/bin.js start');
    await terminal.sees(/04 .*, test first[^]*Welcome back/);
    terminal.press('q');
  });
});

test('with no terminal, drive reports once', async () => {
  examples(...ENOUGH);
  kata.solve('03-turns');
  const { status, stdout } = await tool(kata, 'drive', '3', '--json');
  expect([status, JSON.parse(stdout).beat]).toEqual([0, 'done']);
  expect(await tool(kata, 'hunt', '3')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('All caught'),
  });
});

test('a change request begins with one command, which replaces nothing, and ends with another', async () => {
  const code = 'src/pipes/route-card.ts';
  kata.solve('04-maze');
  expect((await tool(kata, 'hand-in')).status).toBe(2);
  expect((await tool(kata, 'change', 'route-card')).stdout).not.toContain('Clockwise, as you look');
  kata.edit(code, "throw new NotImplemented('routeCard')", "return '1 east'");
  await tool(kata, 'change', 'route-card');
  expect(kata.read(code)).toContain('1 east');
  expect(await tool(kata, 'hand-in')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('has no examples yet'),
  });

  const worked = kata.clone();
  worked.git('apply', 'exercises/craft/changes/route-card/solution.patch');
  for (const path of worked
    .git('ls-files', '--others', '--exclude-standard', 'features', 'src')
    .split('\n'))
    kata.write(path, worked.read(path));
  expect((await tool(kata, 'hand-in')).status).toBe(0);
});

test('the closing screen counts the craft, and a wrong hunt does not hold it up', async () => {
  expect((await tool(kata, 'test')).stdout).toMatch(
    /Congratulations[^]*test first: 1 \(03\)[^]*won: 1 \(03\)[^]*done: 1 of \d \(route-card\)/,
  );
});
