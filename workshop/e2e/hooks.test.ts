import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { Scratch, scratchPath } from './scratch';
import { tool } from './warm-tool';

const DIRECTIONS = 'src/pipes/directions.ts';
const EMPTY_COMMIT =
  '-c user.name=P -c user.email=p@example.com commit --allow-empty -m Work'.split(' ');
let kata: Scratch;

beforeAll(() => {
  kata = Scratch.course().installHooks();
});

test('on main, what is staged is formatted, and a lint error stops the commit', () => {
  kata.write('src/extra.ts', 'export const one   = 1');
  kata.commit();
  expect(kata.git('show', 'HEAD:src/extra.ts')).toBe('export const one = 1;');
  kata.write('src/extra.ts', 'export const one: any = 1;\n');
  expect(() => kata.commit()).toThrow('no-explicit-any');
  kata.git('reset', '--hard');
});

test('checking out a stage says where you are and what to read', async () => {
  await tool(kata, 'stages');
  expect(kata.run('git', ['checkout', 'stage/01-directions']).stderr).toContain(
    'You are at exercise 01 Directions. Read exercises/01-directions/README.md',
  );
  kata.git('switch', '--create', 'any-name');
});

test('a red, untidy commit goes through, and is called red', () => {
  kata.edit(DIRECTIONS, "throw new NotImplemented('leftOf');", 'var unused: any;return 1');
  expect(kata.commit()).toMatch(
    /^✗ Red. 01 Directions: 1 of \d+ scenarios pass. 0 of 3 exercises done.\n$/,
  );
  expect(kata.git('show', `HEAD:${DIRECTIONS}`)).toContain('any;return 1');
});

test('a green commit is called green', () => {
  kata.solve('01-directions');
  expect(kata.commit()).toBe('✓ Green. 1 of 3 exercises done. Next: 02 Pipes.\n');
});

test('a new file that is not in the commit is noticed, whatever "git status" is set to show', () => {
  kata.git('config', 'status.showUntrackedFiles', 'no');
  kata.write('src/pipes/helper.ts', 'export const one = 1;\n');
  expect(kata.run('git', EMPTY_COMMIT).stderr).toContain('counting uncommitted work');
});

test('breaking an earlier exercise brings a warning', () => {
  kata.solve('02-pipes');
  kata.edit(DIRECTIONS, 'by + 4', 'by');
  expect(kata.commit()).toContain('01-directions comes before 02-pipes, and is now red');
});

(process.platform === 'win32' ? test.skip : test)(
  'with no Node on the PATH, the hooks are skipped',
  () => {
    const bin = scratchPath();
    mkdirSync(bin);
    for (const program of ['git', 'sh', 'basename', 'dirname', 'cat', 'grep', 'tail'])
      symlinkSync(kata.run('which', [program]).stdout.trim(), join(bin, program));
    for (const branch of ['any-name', 'main']) {
      kata.git('switch', branch);
      expect(kata.run('git', EMPTY_COMMIT, { env: { PATH: bin } })).toMatchObject({
        status: 0,
        stderr: expect.stringContaining('the hook is skipped'),
      });
    }
  },
);
