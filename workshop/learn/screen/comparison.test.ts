import { expect, test } from '@jest/globals';
import { courseOf } from '../../course/toy';
import { comparison } from './comparison';

const [exercise] = courseOf({ sums: ['01-add'] }).exercises;
const ANSWER = `// The idea.

import { a } from './a';
import {
  b,
} from './b';

// About add.
export const add = a + b;
`;

test("it opens on the code, and ends with the model answer's idea and imports", () => {
  const yours = `// Exercise 01\r\n\r\nimport { b } from "./b"\r\nexport const add = b;\r\n`;
  const [, code, opening] = comparison(exercise, yours, ANSWER).split('\n\n');
  expect(code).toBe('- export const add = b;\n+ // About add.\n+ export const add = a + b;');
  expect(opening).toBe('The model answer opens with:\n  // The idea.');
});

test('another header and another order of imports are no difference', () => {
  const yours = `${ANSWER.replace(/.*\n\n.*\n/, '')}import { a } from './a';\n`;
  expect(comparison(exercise, yours, ANSWER)).toContain('has the code of the model answer');
});
