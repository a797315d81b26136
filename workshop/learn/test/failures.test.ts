// What a participant sees when their code is wrong, and what never counts as green.

import { afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { remove } from '../../shared/files';
import { Scratch } from '../../e2e/scratch';
import { statusesOf, tool, toolWith } from '../../e2e/warm-tool';

const SOURCE = 'src/pipes/directions.ts';
const FEATURE = 'features/pipes/01-directions.feature';
const SPEC = 'test/pipes/directions.test.ts';
let kata: Scratch;

beforeAll(async () => {
  kata = Scratch.course(['01', '02']);
  await tool(kata, 'stages');
  kata.git('switch', 'stage/done');
  expect(await statusesOf(kata)).toEqual(['passed', 'passed']);
});

afterEach(() => {
  kata.git('checkout', '.');
  kata.git('clean', '--force', '-d');
});

async function red(options = {}) {
  const { status, stdout } = await toolWith(options, kata, 'test');
  expect(status).toBe(1);
  return stdout;
}

describe('a failure explains itself', () => {
  test('with the scenario, both values, what was printed, a likely cause and the line to edit', async () => {
    kata.edit(
      SOURCE,
      'return (heading + by + 4) % 4',
      "for (let n = 0; n < 500; n++) console.log('\\x1b[2Jturning', n);\nreturn (heading + by) % 4",
    );
    const screen = await red();
    expect(screen).toMatch(
      /✗ Right of east wraps round to south +features\/pipes\/01-directions.feature:\d+\n +Given a walker heading east\n +> Then south/,
    );
    expect(screen).toMatch(/expected +south\n +yours +-1, which is no direction/);
    expect(screen).toMatch(/Your code printed:\n +turning 0\n[^]*more lines/);
    expect(screen).toContain('in JavaScript -1 % 4 is still -1');
    expect(screen).toMatch(/Edit +src\/pipes\/directions.ts:\d+/);
    expect(screen).not.toContain('\x1b');
    expect(screen.split('\n').length).toBeLessThan(40);
  });

  test("with a trace of the participant's own code, and the file's type errors before any advice", async () => {
    kata.write(
      SOURCE,
      'export function leftOf(heading: number): number {\n  return heading.left.most;\n}\n',
    );
    const screen = await red({ types: true });
    expect(screen).toMatch(
      /TypeError.*\n +at leftOf \(src\/pipes\/directions.ts:2:\d+\)\n\n\d+ type error/,
    );
    expect(screen).toMatch(
      /type errors?.*\n +src\/pipes\/directions.ts:2:18 Property 'left'[^]*\nEdit [^]*\d+ passed, \d+ failed\n$/,
    );
  });

  test('a syntax error, in the exercise that it belongs to', async () => {
    kata.write('src/pipes/pipes.ts', '\nexport function (');
    expect(await red()).toMatch(/1\/2[^]*02 Pipes[^]*Syntax error[^]*Edit +src\/pipes\/pipes.ts:2/);
  });

  test('a missing export', async () => {
    kata.edit(SOURCE, 'export function move', 'function move');
    expect(await red()).toContain('src/pipes/directions.ts does not export move');
  });

  test('a failed property, with its smallest case and a replay', async () => {
    kata.edit(
      SOURCE,
      'const { x, y } = ONE',
      'if (from.x > 500 && from.x < 900 && heading % 2 === 1) return { ...from };\nconst { x, y } = ONE',
    );
    expect(await red()).toMatch(
      /Jest tests pass[^]*Smallest failing case:[^]*from: \(501, 0\)[^]*Replay it with: npx jest 01-directions\n/,
    );
    expect((await tool(kata, 'test', '--seed', '7')).stdout).toContain(
      'Replay it with: npm run kata -- test 01-directions --seed 7',
    );
  });
});

describe("a participant's own specs", () => {
  const feature = (side: string) =>
    `Feature: Mine\nExample: My idea\nGiven a walker heading east\nThen ${side} is on the walker's left\n`;

  test('point at the code that they used, and at the expectation', async () => {
    kata.write('features/mine.feature', feature('west'));
    expect(await red()).toMatch(
      /✗ My idea[^]*Edit +src\/pipes\/directions.ts:\d+\nor +features\/mine.feature:4\n/,
    );
  });

  test('are counted when they pass', async () => {
    kata.write('features/mine.feature', feature('north'));
    expect((await tool(kata, 'test')).stdout).toContain('✓ Your own features: 1 scenario passes.');
  });

  test('show the smallest case of a property, and no file that they did not use', async () => {
    const property = "test('mine', () => fc.assert(fc.property(fc.nat(), (n) => n === 0)));";
    kata.write('test/pipes/directions.mine.test.ts', `import fc from 'fast-check';\n${property}`);
    const screen = await red();
    expect(screen).toContain('Counterexample: [1]');
    expect(screen).not.toContain('src/');
  });

  test('a step file that does not load is no fault of exercise 01', async () => {
    kata.write('features/steps/mine.ts', "import '../../src/pipes/card';");
    const screen = await red();
    expect(screen).toMatch(/^✗ The steps could not be loaded[^]*Edit +features\/steps\/mine.ts:1/);
    expect(screen).not.toMatch(/0\/2|Directions/);
  });
});

describe('no false green', () => {
  const addStep = (body: string) => {
    kata.write(
      'features/steps/mine.ts',
      `import { Then } from '@cucumber/cucumber';\nThen('all is well', () => ${body});`,
    );
    kata.edit(FEATURE, /$/, '\n    Example: Mine\n      Then all is well\n');
  };

  test.each([
    [
      'a skipped test',
      () => kata.edit(SPEC, "test('is undone", "test.skip('is undone"),
      'Remove the .skip',
    ],
    [
      'a focused test',
      () => kata.edit(SPEC, "test('is undone", "test.only('is undone"),
      'Remove the .only',
    ],
    ['a test to do', () => kata.edit(SPEC, /$/, "test.todo('later');"), '.todo'],
    ['no Jest spec', () => remove(kata.path(SPEC)), 'has no test left'],
    ['no scenario', () => kata.write(FEATURE, 'Feature: Nothing\n'), 'has no scenario left'],
    [
      'an undefined step',
      () => kata.edit(FEATURE, /$/, '\n    Example: Mine\n      Then all is well\n'),
      'Undefined step',
    ],
    ['a pending step', () => addStep("'pending'"), 'Pending step'],
    ['a skipped step', () => addStep("'skipped'"), 'Skipped'],
    [
      'a feature that is not Gherkin',
      () => kata.edit(FEATURE, /$/, '\nFeature: Twice\n'),
      'cannot read this feature',
    ],
  ])('%s', async (_, change, reason) => {
    change();
    const screen = await red();
    expect(screen).toContain('0/2');
    expect(screen).toContain(reason);
  });

  test('a test that belongs to no exercise is run', async () => {
    kata.write('test/mine.test.ts', "test('my sum', () => expect(1 + 1).toBe(3));");
    expect(await red()).toContain('✗ my sum');
  });

  test('a remembered green does not outlive a change to given code', async () => {
    kata.edit('src/pipes/vocabulary.ts', 'Left = 1', 'Left = 2');
    expect(await statusesOf(kata)).toEqual(['failed']);
  });

  test('nothing remembered is trusted under --all or in CI', async () => {
    const isFooled = async (env: NodeJS.ProcessEnv, ...args: string[]) =>
      (await toolWith({ env }, kata, 'test', '1', ...args)).stdout.includes('2000 passed');
    const forge = () =>
      kata.edit('.git/grid-kata/remembered.json', /"passed": ?\d+/g, '"passed":1000');
    forge();
    expect([await isFooled({}), await isFooled({}, '--all')]).toEqual([true, false]);
    forge();
    expect(await isFooled({ CI: 'true' })).toBe(false);
  });
});
