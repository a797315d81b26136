// `npm run check` shows that verify passes the real course. These show that it can fail.

import { afterAll, afterEach, expect, test } from '@jest/globals';
import { SIGN, signOf, toyKata } from '../../e2e/toy-kata';
import { exerciseFaults } from './exercise';
import { stepFaults } from './whole-course';
import { Workbench } from './workbench';

const FEATURE = 'features/toy/01-sign.feature';
const FOLDER = 'exercises/01-sign';
const { kata, course, cache } = toyKata();
const bench = new Workbench(kata.root, course, cache);

afterAll(() => bench.close());
afterEach(() => {
  kata.git('reset', '--hard');
  kata.git('clean', '--force', '-d');
});

async function report(faults = exerciseFaults(bench, course.exercises[0])) {
  const found: string[] = [];
  for await (const fault of faults) found.push(fault);
  return found.join('\n');
}

test('a sound exercise has no fault, nor has a right alternative', async () => {
  kata.write(`${FOLDER}/alternatives/library.ts`, signOf('return Math.sign(n)'));
  expect(await report()).toBe('');
});

test('hollow specs', async () => {
  const idle =
    'Example: Nothing happens\nGiven the number 1\nWhen it is negated\nGiven the number 5\nThen its sign is 1';
  kata.edit(FEATURE, /$/, `Example: Nothing is asked\nGiven the number 1\n${idle}`);
  kata.write(
    'test/toy/sign.test.ts',
    "import { signOf } from '../../src/toy/sign';\ntest('runs', () => void signOf(0));\n",
  );
  const faults = await report();
  expect(faults).toContain(`${FEATURE} is hollow: 1 of its scenarios pass on the starter`);
  expect(faults).toContain('"Nothing happens" does not fail without "When it is negated"');
  expect(faults).toContain('"runs" is hollow: no assertion ran');
  expect(faults).toContain('test/toy/sign.test.ts and the checks catch none of the mistakes');
});

test('a broken link, a missing hint and a refused alternative', async () => {
  kata.edit(`${FOLDER}/README.md`, /$/, '\nSee [this](../gone.md) and `src/toy/gone.ts`.\n');
  kata.edit(`${FOLDER}/hints.md`, /## Hint 3[^]*/, '');
  kata.write(`${FOLDER}/alternatives/wrong.ts`, signOf('return n < 0 ? -1 : 1'));
  const faults = await report();
  expect(faults).toContain('points at exercises/gone.md');
  expect(faults).toContain('points at src/toy/gone.ts');
  expect(faults).toContain('has 2 hints, not 3');
  expect(faults).toContain('alternatives/wrong.ts is refused: "Zero"');
});

test('a mistake that is not caught, and one that does not compile', async () => {
  kata.edit(`${FOLDER}/mistakes.yaml`, "'? -1', with: '? 1'", "'? -1', with: '? 0 - 1'");
  kata.edit(`${FOLDER}/mistakes.yaml`, "with: '? 1'", `with: '? "1"'`);
  const faults = await report();
  expect(faults).toContain('"no minus" is not caught by "Below", or by any other spec');
  expect(faults).toContain('"zero is above" does not compile');
});

test('a starter that leaks the answer, or does not lint', async () => {
  kata.edit(SIGN, 'is on.', 'is on: `n === 0 ? 0 : n < 0 ? -1 : 1`.');
  kata.write(`${FOLDER}/mistakes.yaml`, '');
  kata.edit('eslint.config.mjs', "'no-var': 'error'", "'max-params': ['error', 0]");
  const faults = await report();
  expect(faults).toContain('the starter leaks the answer: n === 0 ? 0');
  expect(faults).toMatch(/the starter does not lint: .*too many parameters/);
});

test('undefined, ambiguous and unused steps', async () => {
  kata.write(
    'features/steps/more.ts',
    "import { When } from '@cucumber/cucumber';\nWhen(/^it is negated$/, () => {});\nWhen('pigs fly', () => {});\n",
  );
  kata.edit(FEATURE, /$/, 'Example: More\nWhen it sings\n');
  const faults = await report(stepFaults(bench));
  for (const fault of [
    'ambiguous step "it is negated"',
    'undefined step "it sings"',
    'unused step "pigs fly"',
    '"More" has no Then',
  ]) {
    expect(faults).toContain(fault);
  }
});
