// One class, with a submission for each way in which a mark could be unfair. They are graded once.

import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { copy } from '../shared/files';
import { OWN_DIRECTIONS, OWN_PIPES, OWN_TURNS } from './own-answers';
import { Scratch, scratchPath } from './scratch';
import { tool } from './warm-tool';

const [DIRECTIONS, PIPES, TURNS] = ['directions', 'pipes', 'turns'].map(
  (name) => `src/pipes/${name}.ts`,
);
const course = Scratch.course(['01', '02', '03']);
const out = scratchPath('feedback');
let marks;

function submission(name: string, start: Scratch, files: Record<string, string>) {
  const theirs = new Scratch(scratchPath(name));
  copy(start.root, theirs.root, (path) => !/node_modules$|workshop$|\.git$/.test(path));
  for (const [path, text] of Object.entries(files)) theirs.write(path, text);
  return theirs;
}

beforeAll(async () => {
  const start = course.clone();
  await tool(start, 'start');
  const slip = {
    [DIRECTIONS]: OWN_DIRECTIONS.replace('heading + 2', 'heading + 3'),
    [PIPES]: OWN_PIPES,
    [TURNS]: OWN_TURNS,
  };
  const all = [
    submission('José', start, slip),
    submission('clone', start, { [PIPES]: `// Mine\n${OWN_PIPES.replaceAll('SIDES', 'ENDS')}` }),
    submission('data', start, {
      [DIRECTIONS]: "export * from '../../lib/compass';\n",
      'lib/compass.ts': OWN_DIRECTIONS.replace('[1, 0, -1, 0]', "require('../across.json')")
        .replace(
          '[0, -1, 0, 1]',
          "require('node:fs').readFileSync('data/down.csv', 'utf8').split('\\r\\n').map(Number)",
        )
        .replace('../grid', '../src/grid')
        .replace('./vocab', '../src/pipes/vocab'),
      'across.json': '[1, 0, -1, 0]',
      'data/down.csv': '0\r\n-1\r\n0\r\n1',
      [PIPES]: "export * from '../../linked/pipes';\n",
      'features/eigene.feature':
        '# language: de\nFunktionalität: Eigene\nBeispiel: Falsch\nAngenommen a walker heading east\nDann north is behind the walker\n',
    }),
    submission('copies', start, {
      [DIRECTIONS]: `${course.read(DIRECTIONS)}// One comment\n`,
      [PIPES]: "export * from '../../exercises/02-pipes/solution';\n",
      [TURNS]: "export * from './mine';\n",
      'src/pipes/mine.ts': course.read(TURNS),
      'hunts/01-directions.feature': course
        .read('features/pipes/01-directions.feature')
        .replaceAll('Example: ', 'Example: My '),
      'test/pipes/turns.mine.test.ts': course
        .read('test/pipes/turns.test.ts')
        .replaceAll("test('", "test('my "),
    }),
    submission('borrows', start, {
      [DIRECTIONS]: `import './turns';\nimport '../../test/seed';\nexport const n: number = 'one';\n${OWN_DIRECTIONS}`,
      'test/pipes/directions.mine.test.ts':
        "import { leftOf } from '../../src/pipes/directions';\ntest('left', () => expect(leftOf(0)).toBe(1));",
    }),
  ];
  symlinkSync(course.path('src/pipes'), all[2].path('linked'), 'junction');
  const { stdout } = await tool(
    course,
    'grade',
    '--json',
    '--out',
    out,
    ...all.map(({ root }) => root),
  );
  marks = Object.fromEntries(JSON.parse(stdout).submissions.map((one) => [one.name, one]));
});

const notesOf = (name: string) => marks[name].notes.join('\n');

test('one slip costs one exercise, and earns partial credit', () => {
  const [first, , third] = marks.José.exercises;
  expect(marks.José).toMatchObject({ own: 2, assigned: 3 });
  expect(first.specs.passed).toBeGreaterThan(0);
  expect(first.specs.passed).toBeLessThan(first.specs.total);
  expect(first.specs.total).toBe(marks.data.exercises[0].specs.passed);
  expect(marks.clone.exercises[2].specs).toEqual({ passed: 0, total: third.specs.passed });
  expect(notesOf('José')).toContain('03-turns: It is marked with model answers');
});

test('data and helpers outside src/ come along, and a file that does not is named', () => {
  expect(marks.data.exercises[0].status).toBe('passed');
  expect(notesOf('data')).toContain('their linked, which was left out');
});

test('a feature of their own may be in another language', () => {
  expect(marks.data.ownSpecs).toMatchObject({ status: 'failed', failing: ['Falsch'] });
});

test('the model answer is listed with a comment or behind an export, and cannot be imported', () => {
  expect(marks.copies.similar).toEqual(['01-directions', '03-turns']);
  expect(marks.copies.exercises[1].status).toBe('failed');
  expect(notesOf('copies')).toContain('imports exercises/02-pipes/solution');
});

test('so is code that imports from the specs or a later exercise, and a type error', () => {
  expect(notesOf('borrows')).toMatch(/imports src\/pipes\/turns.ts, which is no earlier/);
  expect(notesOf('borrows')).toMatch(/imports test\/seed.ts, from the specs/);
  expect(notesOf('borrows')).toMatch(/1 type error: src\/pipes\/directions.ts:3/);
});

test('a clone and its original name each other', () => {
  expect(marks.clone.classmates).toEqual([{ name: 'José', exercises: ['02-pipes'] }]);
  expect(notesOf('José')).toContain('02-pipes: clone has the same code');
});

test("the course's examples retitled earn nothing, and a Jest test of their own counts", () => {
  expect(marks.copies.hunts.map(({ caught }) => caught)).toEqual([0, 0]);
  expect(marks.borrows.hunts).toMatchObject([{ id: '01-directions', caught: 1 }]);
});

test('each student gets a sheet, which names no classmate, and Excel gets its table', async () => {
  const read = (name: string) => readFileSync(join(out, name), 'utf8');
  expect(readdirSync(out)).toHaveLength(6);
  expect(read('José.txt')).toMatch(
    /Mark: 2 of 3[^]*01-directions: red[^]*expected[^]*Another submission/,
  );
  expect(read('José.txt')).not.toContain('clone');
  expect(read('grades.csv')).toMatch(/^\ufeffname,[^]*\nJosé,/);
  expect(await tool(course, 'grade', '--out', out, course.root)).toMatchObject({
    status: 2,
    stdout: '',
  });
});

test("a starter earns nothing and is nobody's copy, though an earlier exercise passes some of its specs", async () => {
  const whole = Scratch.course(['01', '02', '03', '04', '05', '06', '07', '08', '09']);
  const start = whole.clone();
  await tool(start, 'start', '9,');
  const idle = ['idle', 'idler'].map((name) => submission(name, start, {}).root);
  const { stdout } = await tool(whole, 'grade', '--json', '--route=9,', ...idle);
  expect(JSON.parse(stdout).submissions[0]).toMatchObject({ specs: { passed: 0 }, notes: [] });
});
