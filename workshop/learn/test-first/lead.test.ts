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
const lead = (gaps: Partial<Gaps>, all = phrases) =>
  leadAmong({ source: 'a.ts' }, all, { mistakes: [], survivors: [], unwritten: [], ...gaps });
const failureAt = (line: number, problem: object) => ({
  at: { line },
  title: 'The title',
  problem,
  used: [{ file: 'a.ts', name: 'take' }],
});

test("the first scenario that their code fails leads, with its own steps, though a mistake's is earlier", () => {
  const failure = failureAt(6, { kind: 'wrong', actual: 'corner' });
  expect(lead({ failure, mistakes: [mistake('one')], survivors: [mistake('one')] })).toMatchObject({
    rule: 'About two',
    clue: 'Your take gives "corner" in a case of this Rule that needs something else.',
    mayPass: false,
    steps: ['Then it takes __'],
  });
});

test.each([
  [{}, 'Your take fails this case: The title'],
  [{ mistakes: [mistake('two')] }, 'Your take fails a case of this Rule. Try two'],
  [
    { mistakes: [mistake('two')], isStuck: true },
    expect.stringMatching(/passed at once.*The title/),
  ],
])('a clue is never empty, and changes when an example has not helped: %j', (gaps, clue) => {
  expect(lead({ failure: failureAt(6, { kind: 'error' }), ...gaps }).clue).toEqual(clue);
});

test('with no failure, the clue is that of the earliest scenario, without its values', () => {
  expect(lead({ survivors: [mistake('two'), mistake('one')] })).toMatchObject({
    rule: 'About one',
    clue: 'Try one',
    mayPass: true,
    steps: ['Then it adds __'],
    example: ['Example: one', '  Then it adds 1'],
  });
});

test("a template has its example's own number of values, and no other example's grid", () => {
  const grid = { ...step('two', 6, 'has', '1 and 2'), argument: ['S--7'], isDocString: true };
  const { steps } = lead({ survivors: [mistake('two')] }, [
    step('one', 3, 'has', '1, 2 and 3'),
    grid,
  ]);
  expect(steps).toEqual(['Then it has __ and __', '  """', '  …', '  """']);
});

test('an unwritten function is named when the failing scenario asks for it', () => {
  const failure = failureAt(3, { kind: 'todo', functionName: 'add' });
  expect(lead({ failure, unwritten: ['take', 'add'] })).toMatchObject({
    unwritten: 'add',
    clue: undefined,
  });
});

test('of an outline, the example is the row that catches the mistake', () => {
  const rows = phrases.map((row) => ({ ...row, example: { ...row.example, scenario: '<n>' } }));
  const survivors = [{ ...mistake('<n>'), symptom: 'two: 3 instead of 2' }];
  expect(lead({ survivors }, rows).line).toBe(6);
});

test('a function that no scenario reaches is still named', () => {
  expect(lead({ unwritten: ['take'] })).toMatchObject({ unwritten: 'take', steps: [] });
});

test('a throw that is commented out is written', () => {
  const source = `// throw new NotImplemented('a');\n  throw new NotImplemented("b");`;
  expect(unwrittenIn(source)).toEqual(['b']);
});
