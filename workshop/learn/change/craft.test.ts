import { expect, test } from '@jest/globals';
import { changeRequestIn } from '../../course/change-request';
import { example, SIGN, signOf, toyWork } from '../../e2e/toy-kata';
import { craftOf } from './craft';
import { handIn } from './hand-in';

const { kata, workspace } = toyWork();
const request = changeRequestIn('exercises/craft/changes/huge');
const HUGE = example('Huge', 1000, 2);
kata.write(request.brief, `Change src/toy/sign.ts.\n\n\`\`\`gherkin\n${HUGE}\`\`\`\n`);
kata.write(`${request.folder}/customer.feature`, `Feature: More\n${example('Huger', 2000, 2)}`);

test.each([
  ['', 'Math.sign(n)', { kind: 'no-examples' }],
  [HUGE, 'Math.sign(n)', { kind: 'own', failure: { title: 'Huge' } }],
  [HUGE, '2', { kind: 'old', failure: { title: 'Above' } }],
  [HUGE, 'n === 1000 ? 2 : Math.sign(n)', { kind: 'customer', passed: 1, total: 2 }],
  [
    example('Mine', 2000, 2),
    'n === 2000 ? 2 : Math.sign(n)',
    { kind: 'customer', failure: { at: { file: request.brief, line: 4 } } },
  ],
  [HUGE, 'n >= 1000 ? 2 : Math.sign(n)', { kind: 'accepted', own: 1, total: 2 }],
])('handing in %j with the code %s', async (examples, code, verdict) => {
  kata.write(request.feature, `Feature: Mine\n${examples}`);
  kata.write(SIGN, signOf(`return ${code}`));
  expect(await handIn(workspace, request)).toMatchObject(verdict);
});

test('the craft is counted from the files', async () => {
  const craft = () => craftOf(workspace);
  kata.write('hunts/01-sign.feature', `Feature: Mine\n${example('Nil', 0, 0)}`);
  expect(await craft()).toEqual({ driven: [], won: [], changes: ['huge'], requests: 1 });

  kata.edit('hunts/01-sign.feature', /$/, example('Down', -2, -1));
  expect(await craft()).toMatchObject({ driven: ['01'], won: ['01'] });

  kata.write(SIGN, kata.read('exercises/01-sign/solution.ts'));
  expect(await craft()).toMatchObject({ driven: [], won: ['01'], changes: [] });
});
