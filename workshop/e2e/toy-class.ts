// A toy course to hand out and to mark. A confined child cannot be kept, and takes seconds to start,
// so here `grade` confines nothing. class.test.ts has it do so.

import { jest } from '@jest/globals';
import { exerciseOf } from '../course/course';
import { toyKata } from './toy-kata';

jest.mock('../specs/trial', () => {
  const real = jest.requireActual<typeof import('../specs/trial')>('../specs/trial');
  class Trials extends real.Trials {
    constructor(root, options) {
      super(root, { ...options, isConfined: false });
    }
  }
  return { ...real, Trials };
});

export const GAP = 'src/toy/gap.ts';

/** The text of an exercise's file, which may use the function of one other. */
export const codeOf = (name: string, body: string, uses?: string) =>
  (uses ? `import { ${uses}Of } from './${uses}';\n\n` : '') +
  `export function ${name}Of(n: number): number {\n  return ${body};\n}\n`;

export const example = (title: string, n: number, name: string, value: number) =>
  `\n  Example: ${title}\n    Given the number ${n}\n    Then its ${name} is ${value}\n`;

/** What follows 01-sign and 02-size. Each gives `ofOne` for 1. */
const LATER = [
  { id: '03-gap', track: 'toy', body: 'sizeOf(n - 10)', uses: 'size', ofOne: 9 },
  { id: '04-far', track: 'toy', body: '2 * gapOf(n)', uses: 'gap', ofOne: 18 },
  { id: '12-twice', track: 'sums', body: 'n + n', ofOne: 2 },
];

const GAP_MISTAKES = `
- { name: below, scenario: One, nudge: Below?, clue: Go below., edits: [{ replace: (n - 10), with: (n - 10) * 0 + n - 10 }] }
- { name: above, scenario: One, nudge: Above?, clue: Go above., edits: [{ replace: (n - 10), with: (n - 10) * 0 + 10 - n }] }
`;

/** The finished course, with its first `size` exercises. */
export function toyClass(size: number) {
  const { kata } = toyKata();
  for (const { id, track, body, uses, ofOne } of LATER.slice(0, size - 2)) {
    const title = id.slice(3);
    const { name, folder, source, feature, spec, hints } = exerciseOf(id, { title, track });
    const imports = (up: string) => `import { ${name}Of } from '${up}/${source.slice(0, -3)}';\n`;
    kata.write(`${folder}/exercise.json`, JSON.stringify({ title, track }));
    kata.write(hints, kata.read('exercises/01-sign/hints.md'));
    kata.write(source, codeOf(name, body, uses));
    kata.write(feature, `Feature: ${title}\n${example('One', 1, name, ofOne)}`);
    kata.write(spec, `${imports('../..')}test('of 1', () => expect(${name}Of(1)).toBe(${ofOne}));`);
    kata.write(
      `features/${track}/steps/${name}.ts`,
      `import { Then } from '@cucumber/cucumber';\nimport { expect } from 'expect';\n${imports('../../..')}` +
        `Then('its ${name} is {int}', function (n) { expect(${name}Of(this.n)).toBe(n); });`,
    );
  }
  kata.write('exercises/03-gap/mistakes.yaml', GAP_MISTAKES);
  kata.edit('exercises/course.json', ']', ',{"name":"sums","title":"Sums"}]');
  kata.write('.gitattributes', '* text=auto eol=lf\n');
  kata.write('package-lock.json', '{}');
  kata.commit();
  return kata;
}
