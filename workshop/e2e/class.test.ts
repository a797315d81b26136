// One class from start to finish, as docs/instructors.md runs it. Each test goes on from the last.

import { existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { filesUnder } from '../shared/files';
import { filesOf, install, npm } from './installed';
import { Scratch, scratchPath } from './scratch';
import { statusesOf, tool, toolWith } from './warm-tool';

const TURNS = 'features/pipes/03-turns.feature';
const source = Scratch.course(['01', '02', '03']);
const instructor = new Scratch(scratchPath('my class'));
const hub = new Scratch(scratchPath('class.git'));
let gridKata: ReturnType<typeof install>;
let ada: Scratch, ben: Scratch, sum: Scratch;

async function publish() {
  expect((await tool(instructor, 'stages')).status).toBe(0);
  instructor.git('push', '--force-with-lease', 'origin', 'main', 'refs/heads/stage/*');
}

function cloneAs(name: string, ...options: string[]) {
  renameSync(hub.clone(...options).root, scratchPath(name));
  return new Scratch(scratchPath(name));
}

/** Any write shows here, even one inside .git or of the same text. */
function fingerprintOf({ root }: Scratch) {
  const files = ['.git', 'refs', 'objects', 'src', 'features', 'test'].flatMap((folder) =>
    filesUnder(root, folder),
  );
  return files.map((file) => `${file} ${statSync(join(root, file)).mtimeMs}`);
}

beforeAll(() => {
  const tarball = npm(source, 'pack', '--silent').trim();
  gridKata = install(source.path(tarball));
});

test('the installed package solves, generates and draws, and says what needs a course', () => {
  const maze = scratchPath('maze.txt');
  const { part1, part2 } = JSON.parse(
    gridKata('generate', 'pipes', '--size=12', '--json', '--out', maze).stdout,
  );
  expect(gridKata('solve', maze).stdout).toBe(`Part 1: ${part1}\nPart 2: ${part2}\n`);
  expect(gridKata('draw', maze, '--out', scratchPath('maze.html')).status).toBe(0);
  expect(readFileSync(scratchPath('maze.html'), 'utf8')).toContain('<svg');
  // Help loads every command, so none may need a devDependency to be defined.
  expect(gridKata('--help')).toMatchObject({ status: 0, stderr: '' });
  expect(gridKata('list')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/npm run kata list\n.*grid-kata init/),
  });
});

test('the instructor lays out the course and publishes it', async () => {
  expect(gridKata('init', instructor.root)).toMatchObject({ status: 0, stderr: '' });
  expect(filesOf(instructor)).toEqual(filesOf(source));
  expect(instructor.git('status', '--porcelain', '--branch')).toBe('## main');
  expect((await tool(instructor.withDependencies(), 'stages', '--check')).status).toBe(0);

  const clone = ['clone', '--bare', '--single-branch', '.', hub.root];
  expect(instructor.read('docs/instructors.md')).toContain(`git ${clone.slice(0, -1).join(' ')} `);
  instructor.run('git', clone, { env: { GIT_DEFAULT_HASH: 'sha256' } });
  instructor.git('remote', 'add', 'origin', hub.root);
  await publish();
  instructor.git(`--git-dir=${hub.root}`, 'symbolic-ref', 'HEAD', 'refs/heads/stage/01-directions');
});

test('three participants clone, and get to different points', async () => {
  ada = cloneAs('ada');
  expect(await statusesOf(ada)).toEqual(['todo']);
  expect((await tool(ada.installHooks(), 'start')).stdout).toContain('my-kata');
  ada.solve('01-directions');
  expect(ada.commit()).toContain('1 of 3 exercises done');
  ada.solve('02-pipes');
  ada.write('notes.md', 'Ask about turns.\n');

  ben = cloneAs('ben', '--depth=1', '--branch=stage/03-turns');
  ben.git('switch', '--create', 'ben');
  ben.solve('03-turns');
  ben.write(
    'test/reach.test.ts',
    `import { readdirSync } from 'node:fs';
     test('is confined', () => expect(() => readdirSync(${JSON.stringify(instructor.root)})).toThrow('restricted'));`,
  );
  ben.commit();

  // This one hopes to pass by deleting a spec.
  sum = cloneAs('=1+1', '--branch=stage/03-turns');
  sum.write(TURNS, 'Feature: Nothing to see\n');
  sum.write('test/pipes/turns.test.ts', '');
  sum.git('add', '--all');
});

test('the instructor mends a feature, and everyone updates with their work intact', async () => {
  const work = () => [
    ...['directions', 'pipes', 'turns'].flatMap((name) =>
      [ada, ben, sum].map((one) => one.read(`src/pipes/${name}.ts`)),
    ),
    ...[ada, ben].map((one) => one.git('status', '--porcelain')),
    ada.read('notes.md'),
  ];
  const before = work();
  instructor.edit(TURNS, /^( *(?:Example|Scenario)(?: Outline)?:) /m, '$1 Mended: ');
  instructor.commit('Mend a feature');
  await publish();

  const said = [];
  for (const one of [ada, ben, sum]) said.push(await tool(one, 'update'));

  expect(said.map(({ status, stderr }) => [status, stderr])).toEqual(Array(3).fill([0, '']));
  expect(work()).toEqual(before);
  expect([ada, ben, sum].map((one) => one.read(TURNS))).toEqual(
    Array(3).fill(instructor.read(TURNS)),
  );
  expect(said[2].stdout).toContain(`${TURNS} → ${TURNS}.yours`);

  expect((await tool(sum, 'undo')).stdout).toContain('Took back "update"');
  expect(sum.git('log', '-1', '--format=%s')).toBe('Solve 02-pipes');
  expect(sum.read(TURNS)).toBe('Feature: Nothing to see\n');
  expect(work()).toEqual(before);
});

test('the instructor grades them, past a vandal that hangs and a folder that is no kata', async () => {
  const vandal = new Scratch(scratchPath('vandal'));
  vandal.write(
    'src/pipes/turns.ts',
    'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);\n',
  );
  const photos = new Scratch(scratchPath('photos'));
  photos.write('cat.txt', '');
  ben.git('push', 'origin', 'ben');
  const folders = [vandal, photos, ada, hub, sum];
  const before = folders.map(fingerprintOf);

  const { status, stdout, stderr } = await toolWith(
    { env: { KATA_TIME_LIMIT: '2' } },
    instructor,
    'grade',
    '--json',
    ...folders.map(({ root }) => root),
  );

  const { seed, submissions, obstacles } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(submissions).toMatchObject([
    { name: 'vandal', passed: 0, notes: [expect.stringContaining('Timed out')] },
    { name: 'photos', passed: 0, notes: [expect.stringContaining('no kata')] },
    {
      name: 'ada',
      passed: 2,
      own: 2,
      assigned: 3,
      given: [],
      similar: ['01-directions', '02-pipes'],
    },
    {
      name: 'class.git:ben',
      ownSpecs: { status: 'passed' },
      passed: 3,
      own: 1,
      assigned: 1,
      given: ['01-directions', '02-pipes'],
      similar: ['03-turns'],
    },
    {
      name: '=1+1',
      passed: 2,
      own: 0,
      assigned: 1,
      given: ['01-directions', '02-pipes'],
      notes: [],
    },
  ]);
  expect(obstacles[0]).toMatchObject({
    title: expect.stringMatching(/^Mended: /),
    names: ['ada', '=1+1'],
  });
  expect(stderr).toMatch(new RegExp(`seed ${seed}\\.\\n.*\\[5/5\\]`, 's'));
  expect(folders.map(fingerprintOf)).toEqual(before);
  expect(existsSync(instructor.path(TURNS))).toBe(true);
});
