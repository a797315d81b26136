import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { remove } from '../files';
import { Scratch } from './scratch';
import { hasTmux, Tmux, until } from './tmux';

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

beforeAll(() => {
  kata = Scratch.course(['01', '02', '03', '04']);
  expect(kata.kata('drive', '3').stderr).toContain('Run "npm start" first');
  kata.kata('start', '3');
});

(hasTmux ? describe : describe.skip)('in a terminal', () => {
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

  test('when all pass and a mistake survives, there is a clue, and an example if they ask', async () => {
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

function report() {
  const { status, stdout } = kata.kata('drive', '3', '--json');
  return { status, ...JSON.parse(stdout) };
}

test('with no terminal it reports once', () => {
  examples(...ENOUGH);
  kata.solve('03-turns');
  expect(report()).toEqual({
    status: 0,
    exercise: '03-turns',
    beat: 'done',
    caught: 4,
    mistakes: 4,
    customer: 'passed',
  });
});

test('in an assignment, their examples run on their own code alone', () => {
  remove(kata.path('exercises/03-turns/solution.ts'));
  kata.edit('.kata.json', '"blanked"', '"assignment": true, "blanked"');
  code(JUST_ENOUGH);
  expect(report()).toMatchObject({ status: 1, beat: 'write-example', mistakes: 0 });
  examples(example('east', '-', 'turns left'));
  expect(report()).toMatchObject({ status: 1, beat: 'make-it-pass' });
});
