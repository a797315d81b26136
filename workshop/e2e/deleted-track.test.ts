// An instructor deletes a track's folders and edits nothing. This tries the parts of
// `npm run check` that look beyond one track.

import { beforeAll, describe, expect, test } from '@jest/globals';
import { courseFaults, linkFaults } from '../authoring/verify/whole-course';
import { loadCourse } from '../course/course';
import { hasPath, SHIPPED_TRACKS, ShippedTrack } from '../course/shipped';
import { filesUnder, remove, ROOT } from '../shared/files';
import { copyCourse } from './copy-course';
import { Scratch, scratchPath } from './scratch';

function courseWithout(...tracks: ShippedTrack[]) {
  const kata = new Scratch(scratchPath());
  copyCourse(kata.root, 'as it is');
  for (const top of ['src', 'features', 'test', 'exercises']) {
    for (const path of filesUnder(kata.root, top))
      if (tracks.some((track) => hasPath(track, path))) remove(kata.path(path));
  }
  return kata.withDependencies();
}

function faultsIn(root: string) {
  const bench = { root, course: loadCourse(root) };
  return [...courseFaults(bench), ...linkFaults(bench)];
}

describe.each([...SHIPPED_TRACKS])('without $name', (track) => {
  let kata: Scratch;
  beforeAll(() => {
    kata = courseWithout(track);
  });

  test('verify passes over its routes and links, and no others', () => {
    kata.edit('exercises/course.json', '"short": [', '"short": ["99", ');
    kata.edit('README.md', /$/, '\n[Lost](exercises/99-lost/README.md)\n');
    const before = faultsIn(ROOT);
    expect(faultsIn(kata.root).filter((fault) => !before.includes(fault))).toEqual([
      expect.stringContaining('names "99"'),
      expect.stringContaining('points at exercises/99-lost/README.md'),
    ]);
  });

  test('the other track has all of its steps, and its checks load', () => {
    const cucumber = 'node_modules/@cucumber/cucumber/bin/cucumber.js';
    expect(kata.node([cucumber, '--dry-run']).stdout).toMatch(/\n(\d+) steps \(\1 skipped\)/);
    const [{ checks }] = loadCourse(kata.root).exercises;
    expect(kata.node([require.resolve('jest/bin/jest'), checks]).status).toBe(0);
  });
});

describe('without either', () => {
  let kata: Scratch;
  beforeAll(() => {
    kata = courseWithout(...SHIPPED_TRACKS);
  });

  test("the tool's tests that need them are skipped, and said to be", () => {
    const args = [require.resolve('jest/bin/jest'), '-c', 'workshop/jest.config.ts', '--listTests'];
    const { stdout, stderr } = kata.node(args);
    expect(stderr).toContain('src/pipes is gone');
    expect(stdout).toContain('names.test.ts');
    expect(stdout).not.toMatch(/[\\/](e2e|pipes|jigsaw)[\\/]/);
  });

  test('the type check passes over their folders in the tool, and no others', () => {
    kata.write(
      'workshop/tracks/wrong.ts',
      "import type { Maze } from '../../src/pipes/maze';\nexport type Lost = Maze;",
    );
    // Only a file that imports a track's code can miss it, and `npm run lint` checks the rest.
    const users = filesUnder(kata.root, 'workshop').filter(
      (path) =>
        !/^workshop\/e2e\/|\.test\.ts$/.test(path) &&
        /\.\.\/src\/(pipes|jigsaw)\//.test(kata.read(path)),
    );
    kata.edit('tsconfig.json', /"include": .*/, `"files": ${JSON.stringify(users)},`);
    kata.write(
      'workshop/tsconfig.browser.json',
      '{ "extends": "../tsconfig.json", "files": ["shared/refusal.ts"] }',
    );
    kata.write('workshop/book/play/packages.ts', 'export function ensurePackages() {}');
    expect(kata.node(['--require', 'tsx/cjs', 'workshop/authoring/check-types.ts'])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^workshop\/tracks\/wrong.ts.*\n$/),
    });
  });
});
