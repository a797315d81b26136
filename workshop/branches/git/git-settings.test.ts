// What the tool reads from git is the same, whatever the user has set for their own eyes.

import { beforeAll, expect, test } from '@jest/globals';
import { Scratch } from '../../e2e/scratch';
import { emptyRepository, gitOf } from '../../e2e/toy-course';

let kata: Scratch;

const answers = () =>
  [
    'status --porcelain',
    'log --format=%ce%s -- renamed',
    'diff --name-only HEAD~ HEAD',
    'rev-list --grep=^Rename HEAD',
    'commit-tree -m café HEAD^{tree}',
  ].map((words) =>
    gitOf(kata).run(words.split(' '), {
      env: { GIT_AUTHOR_DATE: '@1 +0000', GIT_COMMITTER_DATE: '@1 +0000' },
    }),
  );

// A signed commit that renames a file, a second rename that is staged, and a new file.
beforeAll(() => {
  kata = emptyRepository();
  kata.write('first', 'one\n');
  kata.write('second', 'two\n');
  kata.commit();
  kata.git('mv', 'first', 'renamed');
  kata.commit('Rename');
  const signature = 'gpgsig -----BEGIN SSH SIGNATURE-----\n -----END SSH SIGNATURE-----';
  const input = kata.git('cat-file', 'commit', 'HEAD').replace('\n\n', `\n${signature}\n\n`);
  const signed = gitOf(kata).run(['hash-object', '-w', '-t', 'commit', '--stdin'], { input });
  kata.git('reset', signed);
  kata.git('mv', 'second', 'staged');
  kata.write('new', '');
});

test.each([
  ['status.showUntrackedFiles', 'no'],
  ['status.renames', 'false'],
  ['status.branch', 'true'],
  ['diff.renames', 'false'],
  ['log.follow', 'true'],
  ['log.showSignature', 'true'],
  ['i18n.logOutputEncoding', 'UTF-16'],
  ['i18n.commitEncoding', 'ISO-8859-1'],
  ['grep.patternType', 'fixed'],
  ['color.ui', 'always'],
])('%s=%s changes nothing', (name, value) => {
  const usual = answers();
  kata.git('config', name, value);
  const withSetting = answers();
  kata.git('config', '--unset', name);
  expect(withSetting).toEqual(usual);
});
