// One class, with a submission for each way in which a mark could be unfair. They are graded once.

import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { copy } from '../../shared/files';
import { Scratch, scratchPath } from '../../e2e/scratch';
import { codeOf, example, GAP, toyClass } from '../../e2e/toy-class';
import { startRoute } from '../../e2e/toy-course';
import { SIGN, SIZE } from '../../e2e/toy-kata';
import { tool } from '../../e2e/warm-tool';

const course = toyClass(3);
// It passes once 01 does, with nothing of 03 written.
course.edit('features/toy/03-gap.feature', /$/, example('Only a sign', 1, 'sign', 1));
course.commit();
const start = course.clone();
const grade = (...args: string[]) => tool(course, 'grade', '--seed=77', ...args);
const out = scratchPath('feedback');
let marks;

function submission(name: string, files: Record<string, string>) {
  const theirs = new Scratch(scratchPath(name));
  copy(start.root, theirs.root, (path) => !/node_modules$|\.git$/.test(path));
  for (const [path, text] of Object.entries(files)) theirs.write(path, text);
  return theirs;
}

beforeAll(async () => {
  await startRoute(start);
  const all = [
    submission('José', {
      [SIGN]: codeOf('sign', 'n === 0 ? 0 : 1'),
      [SIZE]: codeOf('size', 'signOf(n) * n', 'sign'),
      [GAP]: codeOf('gap', 'Math.abs(10 - n)'),
    }),
    submission('clone', { [GAP]: `// Mine\n${codeOf('gap', '(Math.abs(10-n))')}` }),
    submission('data', {
      [SIGN]: "export * from '../../lib/sides';\n",
      'lib/sides.ts': `const below = require('node:fs').readFileSync('data/sides.csv', 'utf8').split('\\r\\n')[1];
        ${codeOf('sign', "n < 0 ? Number(below) : n && require('../above.json')")}`,
      'above.json': '1',
      'data/sides.csv': '0\r\n-1\r\n',
      [SIZE]: "export * from '../../linked/size';\n",
      'features/eigene.feature':
        '# language: de\nFunktionalität: Eigene\nBeispiel: Falsch\nAngenommen the number 5\nDann its sign is 0\n',
    }),
    submission('copies', {
      [SIGN]: `${course.read(SIGN)}// One comment\n`,
      [SIZE]: "export * from '../../exercises/02-size/solution';\n",
      [GAP]: "export * from './mine';\n",
      'src/toy/mine.ts': course.read(GAP),
      'hunts/01-sign.feature': course
        .read('features/toy/01-sign.feature')
        .replaceAll('Example: ', 'Example: My '),
      'test/toy/gap.mine.test.ts': course
        .read('test/toy/gap.test.ts')
        .replace("test('", "\ntest('my "),
    }),
    submission('borrows', {
      [SIGN]: `import './gap';\nimport '../../test/seed';\nexport const n: number = 'one';\n${codeOf('sign', 'Math.sign(n)')}`,
      'test/toy/sign.mine.test.ts':
        "import { signOf } from '../../src/toy/sign';\ntest('zero', () => expect(signOf(0)).toBe(0));",
    }),
    ...['idle', 'idler'].map((name) => submission(name, { [SIGN]: course.read(SIGN) })),
  ];
  symlinkSync(course.path('src/toy'), all[2].path('linked'), 'junction');
  const { stdout } = await grade('--json', '--out', out, ...all.map(({ root }) => root));
  marks = Object.fromEntries(JSON.parse(stdout).submissions.map((one) => [one.name, one]));
});

const notesOf = (name: string) => marks[name].notes.join('\n');

test('one slip costs one exercise, and earns partial credit', () => {
  const [first, second] = marks.José.exercises;
  expect(marks.José).toMatchObject({ own: 2, assigned: 3 });
  expect(first.specs.passed).toBeGreaterThan(0);
  expect(first.specs.passed).toBeLessThan(first.specs.total);
  expect(first.specs.total).toBe(marks.data.exercises[0].specs.passed);
  expect(marks.clone.exercises[1].specs).toEqual({ passed: 0, total: second.specs.passed });
  expect(notesOf('José')).toContain('02-size: It is marked with model answers');
});

test('data and helpers outside src/ come along, and a file that does not is named', () => {
  expect(marks.data.exercises[0].status).toBe('passed');
  expect(notesOf('data')).toContain('their linked, which was left out');
});

test('a feature of their own may be in another language', () => {
  expect(marks.data.ownSpecs).toMatchObject({ status: 'failed', failing: ['Falsch'] });
});

test('the model answer is listed with a comment or behind an export, and cannot be imported', () => {
  expect(marks.copies.similar).toEqual(['01-sign', '03-gap']);
  expect(marks.copies.exercises[1].status).toBe('failed');
  expect(notesOf('copies')).toContain('imports exercises/02-size/solution');
});

test('so is code that imports from the specs or a later exercise, and a type error', () => {
  expect(notesOf('borrows')).toMatch(/imports src\/toy\/gap.ts, which is no earlier/);
  expect(notesOf('borrows')).toMatch(/imports test\/seed.ts, from the specs/);
  expect(notesOf('borrows')).toMatch(/1 type error: src\/toy\/sign.ts:3/);
});

test('a clone and its original name each other', () => {
  expect(marks.clone.classmates).toEqual([{ name: 'José', exercises: ['03-gap'] }]);
  expect(notesOf('José')).toContain('03-gap: clone has the same code');
});

test("the course's examples retitled earn nothing, and a Jest test of their own counts", () => {
  expect(marks.copies.hunts.map(({ caught }) => caught)).toEqual([0, 0]);
  expect(marks.borrows.hunts).toMatchObject([{ id: '01-sign', caught: 1 }]);
});

test('each student gets a sheet, which names no classmate, and Excel gets its table', async () => {
  const read = (name: string) => readFileSync(join(out, name), 'utf8');
  expect(readdirSync(out)).toHaveLength(8);
  expect(read('José.txt')).toMatch(
    /Mark: 2 of 3[^]*01-sign: red[^]*expected[^]*Another submission/,
  );
  expect(read('José.txt')).not.toContain('clone');
  expect(read('grades.csv')).toMatch(/^\ufeffname,[^]*\nJosé,/);
  expect(await grade('--out', out, course.root)).toMatchObject({
    status: 2,
    stdout: '',
  });
});

test("a starter earns nothing and is nobody's copy, though an earlier exercise passes some of its specs", () => {
  expect(marks.idle).toMatchObject({ specs: { passed: 0 }, notes: [] });
});

test("on a participant's branch too, grade reads a pushed branch and gives the properties its seed", async () => {
  const hub = scratchPath('class.git');
  start.git('clone', '--quiet', '--bare', '.', hub);
  start.git('switch', '--quiet', '--create', 'ben');
  start.solve('01-sign');
  start.commit();
  start.git('push', '--quiet', hub, 'ben');
  start.git('switch', '--quiet', 'my-kata');
  start.write(
    'test/toy/sign.test.ts',
    `import fc from 'fast-check';
     test('the seed', () => expect(fc.readConfigureGlobal().seed).toBe(77));`,
  );

  const { stdout } = await tool(
    start,
    'grade',
    hub,
    '--ref=ben',
    '--ref=nobody',
    '--seed=77',
    '--route=1,',
  );

  expect(stdout).toMatch(/^class\.git:ben +1 of 1 [^]*^class\.git:ben +✓ +- +- +1$/m);
  expect(stdout).toContain('class.git:nobody: There is no branch or commit "nobody".');
});
