// `npm run check` shows that verify passes the real course. These show that it can fail.

import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { Scratch } from './scratch';

const SOURCE = 'src/pipes/directions.ts';
const FEATURE = 'features/pipes/01-directions.feature';
const FOLDER = 'exercises/01-directions';
let kata: Scratch;

beforeAll(() => {
  kata = Scratch.course(['01']);
});
afterEach(() => {
  kata.git('reset', '--hard');
  kata.git('clean', '--force', '-d');
});

function faults(proof = '1') {
  const { status, stdout } = kata.kata('verify', proof);
  expect(status).toBe(1);
  return stdout;
}

test('hollow specs', () => {
  kata.edit(
    FEATURE,
    /$/,
    `
    Example: Nothing is asked
      Given a walker heading east
      Then the walker is heading east

    Example: Nothing happens
      Given a walker heading east
      When the walker goes straight
      Then the walker is heading east
`,
  );
  kata.write(
    'test/pipes/directions.test.ts',
    "import { leftOf } from '../../src/pipes/directions';\ntest('runs', () => void leftOf(0));\n",
  );
  kata.git('rm', `${FOLDER}/checks.test.ts`);
  const report = faults();
  expect(report).toContain(`${FEATURE} is hollow: 1 of its scenarios pass on the starter`);
  expect(report).toContain(
    '"Nothing happens" does not fail without "When the walker goes straight"',
  );
  expect(report).toContain('"runs" is hollow: no assertion ran');
  expect(report).toMatch(/keys that collide" is not caught by .*, or by any other spec/);
});

test('a leaking starter, a broken link, a missing hint and a refused alternative', () => {
  kata.edit(
    SOURCE,
    'behind you when you face `heading`.',
    'behind you: `leftOf(leftOf(heading))`.',
  );
  kata.edit(`${FOLDER}/README.md`, /$/, '\nSee [this](gone.md) and `src/pipes/gone.ts`.\n');
  kata.edit(`${FOLDER}/hints.md`, /## Hint 3[^]*/, '');
  kata.write(`${FOLDER}/alternatives/wrong.ts`, kata.read(SOURCE).replaceAll('by + 4', 'by'));
  const report = faults();
  expect(report).toContain('the starter leaks the answer: leftOf(leftOf(heading))');
  expect(report).toContain(`points at ${FOLDER}/gone.md`);
  expect(report).toContain('points at src/pipes/gone.ts');
  expect(report).toContain('has 2 hints, not 3');
  expect(report).toContain('alternatives/wrong.ts is refused');
});

test('a mistake that is not caught, and one that does not compile', () => {
  kata.edit(`${FOLDER}/mistakes.yaml`, 'with: (heading + by) % 4', 'with: (heading + by + 8) % 4');
  kata.edit(`${FOLDER}/mistakes.yaml`, 'with: heading - by + 4', "with: heading - by + '4'");
  const report = faults();
  expect(report).toContain(
    '"a negative remainder" is not caught by "Right of east wraps round to south", or by any other',
  );
  expect(report).toContain('"left and right swapped" does not compile');
});

test('undefined, ambiguous and unused steps', () => {
  kata.write(
    'features/steps/more.ts',
    "import { When } from '@cucumber/cucumber';\nWhen(/^the walker moves$/, () => {});\nWhen('pigs fly', () => {});\n",
  );
  kata.edit(FEATURE, /$/, '\n    Example: More\n      When the walker sings\n');
  const report = faults('steps');
  for (const fault of [
    'ambiguous step "the walker moves"',
    'undefined step "the walker sings"',
    'unused step "pigs fly"',
    '"More" has no Then',
  ]) {
    expect(report).toContain(fault);
  }
});
