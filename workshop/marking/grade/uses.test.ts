import { expect, test } from '@jest/globals';
import { dataOf } from './uses';

const paths = ['turns.json', 'data/a.csv', 'notes.md', 'features/toy/01-one.feature', 'lib/toy.ts'];

test.each([
  ["read(join(__dirname, '../../turns.json'))", ['turns.json']],
  ['read(`data/${name}.csv`)', ['data/a.csv']],
  ["// see notes.md\nconst track = 'toy' + '';\nexport * from './data';", []],
])('%s uses the data %j', (code, used) => {
  expect(dataOf(code, paths)).toEqual(used);
});
