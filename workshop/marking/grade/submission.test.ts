import { appendFileSync, existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { entrantsIn } from './submission';
import { enterWorkBranch } from '../../branches/work/work-branch';
import { loadCourse } from '../../course/course';
import { remove } from '../../shared/files';
import { Scratch, scratchPath } from '../../e2e/scratch';
import { answerTo, emptyRepository, gitOf, toyCourse, withStages } from '../../e2e/toy-course';

const theirs = toyCourse();
const course = loadCourse(theirs.root);

function read(ref?: string, { root }: Scratch = theirs) {
  const [{ submission }] = entrantsIn(course, root, '', ref ? [ref] : undefined);
  if (typeof submission === 'string') throw new Error(submission);
  const { code, claim, isMain } = submission;
  return { code: Object.fromEntries(code), route: claim.route.map(({ name }) => name), isMain };
}

beforeAll(async () => {
  await enterWorkBranch(gitOf(await withStages(theirs)), ['2']);
  theirs.write('src/toy/two.ts', 'committed');
  theirs.write('src/toy/three.ts', answerTo('three'));
  theirs.write('src/toy/helper.ts', 'a file of their own');
  const strays = ['toy/two.test.ts', 'toy/two.js', '__mocks__/fast-check.ts', 'tsconfig.json'];
  for (const path of [...strays, 'package.json', 'toy/.two.ts']) theirs.write(`src/${path}`, '{}');
  symlinkSync(theirs.path('exercises'), theirs.path('src/linked'), 'junction');
  if (process.platform !== 'win32') {
    symlinkSync('../../exercises/02-two/solution.ts', theirs.path('src/toy/link.ts'));
    symlinkSync('loop.ts', theirs.path('src/loop.ts'));
  }
  theirs.commit();
  theirs.write('src/toy/two.ts', 'saved');
});

test.each([
  [undefined, 'saved'],
  ['my-kata', 'committed'],
])('with ref %s, the code is read without links, tests, mocks or settings', (ref, two) => {
  expect(read(ref)).toEqual({
    code: {
      'src/toy/one.ts': answerTo('one'),
      'src/toy/two.ts': two,
      'src/toy/three.ts': answerTo('three'),
      'src/toy/helper.ts': 'a file of their own',
    },
    route: ['two', 'three'],
    isMain: false,
  });
});

test("main is known for nobody's work, and a clone's ref may be its remote's", () => {
  const clone = theirs.clone('--branch=main');
  expect(read(undefined, clone)).toMatchObject({ isMain: true });
  expect(read('my-kata', clone)).toMatchObject({ route: ['two', 'three'], isMain: false });
});

test('the route is that of the commit which they were given, whatever they have committed since', () => {
  const clone = theirs.clone('--branch=my-kata');
  clone.edit('.kata.json', ', "03-three"', '');
  clone.commit();
  expect(read(undefined, clone).route).toEqual(['two', 'three']);
  clone.edit('.kata.json', /"course": "\w/, '"course": "0000');
  clone.commit();
  expect(read(undefined, clone).route).toContain('three');
});

test('a folder is read even if its repository or its state file is damaged', () => {
  const folder = theirs.download('my-kata');
  expect(read(undefined, folder).route).toEqual(['one', 'two', 'three']);
  expect(() => read('my-kata', folder)).toThrow(/Git cannot read this as a repository[^]*fatal: /);
  folder.write('.git', 'nonsense');
  folder.write('.kata.json', '<<<<<<<');
  expect(read(undefined, folder).code['src/toy/two.ts']).toBe('committed');
});

test("a bare repository gives its participants' branches, even where git must be told of one", () => {
  const hub = new Scratch(scratchPath('hub.git'));
  theirs.git('init', '--quiet', '--bare', hub.root);
  theirs.git('push', '--quiet', hub.root, 'main', 'refs/heads/stage/*');
  expect(() => read(undefined, hub)).toThrow("No participant's branch");
  const pushed = ['my-kata:ada', 'stage/02-two:refs/heads/idle', '+my-kata:stage/done'];
  theirs.git('push', '--quiet', hub.root, ...pushed);
  theirs.git('config', '--global', 'safe.bareRepository', 'explicit');

  const namesIn = ({ root }: Scratch) => entrantsIn(course, root, 'it').map(({ name }) => name);
  expect(namesIn(hub)).toEqual(['it:ada', 'it:idle', 'it:stage/done']);
  expect(read('ada', hub).route).toEqual(['two', 'three']);
  expect(namesIn(theirs)).toEqual(['it']);
});

test('what is no kata says why', () => {
  expect(() => read(undefined, new Scratch(scratchPath()))).toThrow('no such folder');
  expect(() => read(undefined, new Scratch(theirs.path('src/toy/two.ts/x')))).toThrow(
    'no such folder',
  );
  expect(() => read('my-cata')).toThrow('There is no branch or commit "my-cata"');
  const other = emptyRepository();
  symlinkSync(theirs.path('src'), other.path('src'), 'junction');
  expect(() => read(undefined, other)).toThrow('This is no kata');
});

test("their repository's hooks and config are not run", () => {
  const mark = theirs.path('.git/ran');
  const script = '#!/bin/sh\necho > "$(dirname "$0")/../ran"\n';
  for (const hook of ['post-checkout', 'reference-transaction', 'monitor'])
    writeFileSync(theirs.path(`.git/hooks/${hook}`), script, { mode: 0o755 });
  appendFileSync(theirs.path('.git/config'), '[core]\nfsmonitor = .git/hooks/monitor\n');
  theirs.git('status');
  remove(mark);

  read();
  read('my-kata');

  expect(existsSync(mark)).toBe(false);
});
