import { expect, test } from '@jest/globals';
import { Gaps, leadAmong, unwrittenIn } from './lead';

const step = (title: string, line: number, verb: string, value: string) => ({
  definition: verb,
  text: `Then it ${verb} ${value}`,
  values: [{ type: 'int', start: `Then it ${verb} `.length, text: value }],
  argument: [],
  isDocString: false,
  isShared: false,
  example: { title, scenario: title, rule: `About ${title}`, line },
});
const phrases = [step('one', 3, 'adds', '1'), step('two', 6, 'takes', '2')];
const mistake = (scenario: string) => ({
  name: scenario,
  scenario,
  nudge: '',
  clue: `Try ${scenario}`,
  edits: [],
});
const lead = (gaps: Partial<Gaps>) =>
  leadAmong(phrases, { survivors: [], unwritten: [], failures: [], ...gaps });

test('the clue is that of the earliest scenario, with its steps and without its values', () => {
  expect(lead({ survivors: [mistake('two'), mistake('one')] })).toMatchObject({
    rule: 'About one',
    clue: 'Try one',
    steps: ['Then it adds __'],
    example: ['Example: one', '  Then it adds 1'],
  });
});

test('an unwritten function that the feature asks for sooner comes first', () => {
  const problem = { kind: 'todo', functionName: 'add', message: '', trace: [] } as const;
  const failures = [{ title: 'one', at: { file: '', line: 3 }, problem, output: '' }];
  expect(lead({ survivors: [mistake('two')], unwritten: ['take', 'add'], failures })).toMatchObject(
    { unwritten: 'add', clue: undefined },
  );
});

test('of an outline, the example is the row that catches the mistake', () => {
  const rows = phrases.map((row) => ({ ...row, example: { ...row.example, scenario: '<n>' } }));
  const survivors = [{ ...mistake('<n>'), symptom: 'two: 3 instead of 2' }];
  expect(leadAmong(rows, { survivors, unwritten: [], failures: [] }).line).toBe(6);
});

test('a function that no scenario reaches is still named', () => {
  expect(lead({ unwritten: ['take'] })).toMatchObject({ unwritten: 'take', steps: [] });
});

test('a throw that is commented out is written', () => {
  const source = `// throw new NotImplemented('a');\n  throw new NotImplemented("b");`;
  expect(unwrittenIn(source)).toEqual(['b']);
});
