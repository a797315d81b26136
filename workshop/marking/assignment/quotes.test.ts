import { expect, test } from '@jest/globals';
import { courseOf } from '../../course/toy';
import { handedOut } from './contents';
import { quotesIn, secretOf, withoutQuotes } from './quotes';

const course = courseOf({ sums: ['01-add'] });
const answer = `export function add(text: string) {
  const words = splitIntoWords(text);
  const numbers = words.map((word) => Number(word));
  if (numbers.some((n) => n < 0)) throw new Error();
  return numbers.reduce((a, b) => a + b, 0);
}`;
const secret = secretOf(course.exercises[0], answer, 'numbers.some((n) => n < 0)');

test('a plain call is no secret, nor is what the given code has anyway', () => {
  expect(secret.expressions).toEqual([
    'words.map((word) => Number(word))',
    'numbers.reduce((a, b) => a + b, 0)',
  ]);
});

test('a page loses the blocks that quote an answer, however they are laid out, and no others', () => {
  const page = (...blocks: string[]) => `${blocks.join('\n\n')}\n`;
  const code = '```text\nnumbers\n\n  .reduce((a,b) => a+b, 0)\n```';
  const list = '- Try `words.map((word) => Number(word))`.\n- Then add.';
  const cut = withoutQuotes(
    page('## Hint 1', list, '## Hint 2', code, 'Stays.'),
    secret.expressions,
  );
  expect(cut.replace(/\(Something.*/g, 'cut')).toBe(
    page('## Hint 1', 'cut', '## Hint 2', 'cut', 'Stays.'),
  );
});

test('one shared expression is a quote, and most of them a copy', () => {
  const texts = ['nothing', secret.expressions[0], answer];
  expect(texts.map((text) => quotesIn('file', text, [secret])[0]?.isCopy)).toEqual([
    undefined,
    false,
    true,
  ]);
});

test.each([
  'exercises/01-add/walkthrough.md',
  'exercises/01-add/alternatives/loop.ts',
  'exercises/01-add/something-new.md',
  'exercises/craft/changes/more/solution.patch',
  'workshop/e2e/plain-solvers.ts',
  'workshop/tracks/reading/read.test.ts',
  'docs/authoring.md',
  'answers/add.ts',
  'NOTES.md',
])('%s is left out', (path) => {
  expect(handedOut([path], course, course.exercises)).toEqual([]);
});
