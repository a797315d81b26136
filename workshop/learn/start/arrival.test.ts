// What `start` does about work that is somewhere else than on my-kata, and about git left half way.

import { utimesSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { answersSavedSinceUnpacking } from '../../branches/work/edited-answers';
import { refuseIfStateIsLost } from '../../branches/work/lost-state';
import { openRepository, openWorkBranch } from '../../branches/git/repository';
import { overwrite } from '../../branches/backups/transaction';
import { unfinishedNotice } from '../../branches/git/unfinished';
import { warningsFor } from './greeting';
import { remove } from '../../shared/files';
import { enterWorkBranch } from '../../branches/work/work-branch';
import { Scratch } from '../../e2e/scratch';
import {
  answerTo,
  FEATURE,
  fixture,
  gitOf,
  startRoute,
  toyCourse,
  withStages,
} from '../../e2e/toy-course';

const [ONE, TWO] = ['src/toy/one.ts', 'src/toy/two.ts'];
const IDENTITY = ['-c', 'user.name=Participant', '-c', 'user.email=participant@example.com'];
const course = toyCourse();

beforeAll(() => withStages(course));

async function start(mine: Scratch, ...route: string[]) {
  return warningsFor((await startRoute(mine, ...route)).arrival, []);
}

const started = fixture(async () => {
  const mine = course.clone();
  expect(await start(mine)).toBe('');
  return mine;
});

function attempt(mine: Scratch, path = ONE, text = 'mine') {
  mine.write(path, answerTo(path === ONE ? 'one' : 'two').replace('the answer', text));
  mine.commit();
  return mine.git('rev-parse', 'HEAD');
}

/** Runs the git commands that end the lines of some advice. */
function follow(mine: Scratch, advice: string) {
  const commands = [...advice.matchAll(/(?:^ +|: )git (.*)$/gm)];
  expect(commands).not.toEqual([]);
  for (const [, words] of commands) mine.git(...IDENTITY, ...words.split(' '));
}

function refusalOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    return (error as Error).message;
  }
  throw new Error('Nothing was refused.');
}

describe('commits that are not on my-kata', () => {
  test.each([
    ['no branch', ['--detach'], [], 'the new branch kept-1', 'kept-1'],
    ['no branch, before a new route', ['--detach'], ['1', '2'], 'the new branch kept-1', 'kept-1'],
    ['a stage', ['stage/01-one'], [], 'still on the branch stage/01-one', 'stage/01-one'],
  ])('made on %s are kept, and can be brought along', async (_, place, route, words, branch) => {
    const mine = await started();
    mine.git('switch', ...place);
    attempt(mine, ONE);
    const last = attempt(mine, TWO);
    const said = await start(mine, ...route);
    expect(said).toMatch(new RegExp(`^2 commits did not come along.*${words}`));
    expect(mine.git('rev-parse', branch)).toBe(last);
    follow(mine, said);
    expect(mine.git('diff', branch, 'my-kata', '--', ONE, TWO)).toBe('');
  });

  test('are not spoken of once they have been brought along, and no keeping branch is reused', async () => {
    const mine = await started();
    mine.git('switch', '--detach');
    attempt(mine, ONE);
    const said = await start(mine);
    attempt(mine, TWO);
    follow(mine, said);
    mine.git('switch', '--detach', 'kept-1');
    expect(await start(mine)).toBe('');
    mine.git('switch', '--detach');
    attempt(mine, ONE, 'another');
    expect(await start(mine)).toContain('the new branch kept-2');
  });

  test('come along if my-kata begins there, and a mere look at a stage leaves nothing', async () => {
    const mine = await started();
    mine.git('switch', '--detach', 'origin/stage/03-three');
    expect(await start(mine)).toBe('');
    mine.git('switch', 'stage/02-two');
    mine.git('branch', '-D', 'my-kata');
    const commit = attempt(mine, TWO);
    expect([await start(mine), mine.git('rev-parse', 'my-kata')]).toEqual(['', commit]);
  });

  test('made on no branch of the finished course are kept too', async () => {
    const mine = await started();
    mine.git('switch', '--detach', 'main');
    const commit = attempt(mine);
    expect(await start(mine)).toMatch(/^1 commit did not come along.*kept-1/);
    expect(mine.git('rev-parse', 'kept-1')).toBe(commit);
  });
});

describe('an edit on main', () => {
  const modelAnswerIn = (mine: Scratch) => mine.read('exercises/01-one/solution.ts');

  test('gets one advice for a participant and another for an author', async () => {
    const mine = course.clone();
    mine.write(ONE, 'mine');
    await expect(start(mine)).rejects.toThrow(
      /exercises\? Do not commit it[^]*git stash -u[^]*author\? Then commit it/,
    );
    mine.git('stash', '-u');
    expect([await start(mine), modelAnswerIn(mine)]).toEqual(['', answerTo('one')]);
    expect(mine.git('stash', 'show', '-p')).toContain('+mine');
  });

  async function unzipped() {
    const mine = course.download('main');
    await openRepository(mine.root);
    return mine;
  }

  async function returning() {
    const mine = await started();
    mine.git('switch', 'main');
    return mine;
  }

  test.each([
    ['a clone', () => course.clone()],
    ['a folder from a ZIP', unzipped],
    ['a clone that has my-kata', returning],
  ])('that was committed in %s is named, and can be taken back', async (_, make) => {
    const mine = await make();
    attempt(mine);
    mine.write('notes.txt', 'A later commit\n');
    mine.commit();
    const said = await start(mine);
    expect(said).toMatch(/changed the model answer in:\n {2}src\/toy\/one.ts\n/);
    follow(mine, said);
    expect([await start(mine), modelAnswerIn(mine)]).toEqual(['', answerTo('one')]);
    expect(mine.git('show', `my-attempt:${ONE}`)).toContain('mine');
  });

  test('that was committed, and fails its specs, never becomes the model answer', async () => {
    const mine = course.clone();
    attempt(mine);
    const said = await enterWorkBranch(gitOf(mine), [], async () => false).catch(
      ({ message }) => message,
    );
    expect(said).toMatch(/changed the model answer in:\n {2}src\/toy\/one.ts\n/);
    expect(mine.git('branch', '--list', 'my-kata')).toBe('');
    follow(mine, said);
    expect([await start(mine), modelAnswerIn(mine)]).toEqual(['', answerTo('one')]);
    expect(mine.git('show', `my-attempt:${ONE}`)).toContain('mine');
  });

  test('that the tool committed, as an update does, is no news', async () => {
    const mine = course.clone();
    mine.write(ONE, `// Mended\n${answerTo('one')}`);
    gitOf(mine).run(['commit', '--all', '--message=Update']);
    expect(await start(mine)).toBe('');
  });

  test('that the instructor has published is no news', async () => {
    const theirs = course.clone();
    attempt(theirs);
    expect(await start(theirs.clone())).toBe('');
  });

  test('that comes along uncommitted is named, for an author who meant it for the course', async () => {
    const mine = course.clone();
    mine.edit(FEATURE, 'first', 'mended');
    expect(await start(mine)).toMatch(/uncommitted changes came along.*\n {2}features\/toy\/01/);
    mine.git('switch', '-');
    expect(mine.git('status', '--short', '--branch')).toMatch(/^## main.*\n M features/);
  });

  test('in a folder from a ZIP is known by its date', () => {
    const mine = course.download('main');
    expect(answersSavedSinceUnpacking(mine.root)).toEqual([]);
    const later = new Date(Date.now() + 60_000);
    utimesSync(mine.path(TWO), later, later);
    expect(answersSavedSinceUnpacking(mine.root)).toEqual([TWO]);
  });
});

describe('a deleted .kata.json', () => {
  test.each([
    ['from the disk', (mine: Scratch) => remove(mine.path('.kata.json'))],
    [
      'from a branch with no copies of the answers',
      (mine: Scratch) => mine.git('rm', '.kata.json', '*/solution.ts'),
    ],
    ['by git rm', (mine: Scratch) => mine.git('rm', '.kata.json')],
    [
      'in a commit',
      (mine: Scratch) => [mine.git('rm', '.kata.json'), attempt(mine), attempt(mine, TWO)],
    ],
  ])('%s is named, with the command that brings it back', async (_, lose) => {
    const mine = await started();
    const state = mine.read('.kata.json');
    lose(mine);
    const said = refusalOf(() => refuseIfStateIsLost(mine.root));
    expect(said).toMatch(/^\.kata\.json is missing/);
    follow(mine, said);
    expect(mine.read('.kata.json')).toBe(state);
  });

  test('that is back, and not committed, does not make their work the model answers', async () => {
    const mine = await started();
    mine.git('rm', '.kata.json');
    mine.commit();
    mine.git('restore', '--source=HEAD~1', '.kata.json');
    await expect(start(mine)).rejects.toThrow('The last commit has no .kata.json');
  });

  test('is named in a folder from a ZIP, and is not missed on main', async () => {
    const mine = course.download('stage/02-two');
    remove(mine.path('.kata.json'));
    expect(() => refuseIfStateIsLost(mine.root)).toThrow('Copy it from the ZIP');
    const author = course.clone();
    author.write('exercises/01-one/solution.ts', 'a stray file');
    expect(() => refuseIfStateIsLost(author.root)).not.toThrow();
  });
});

describe('what git has left half way', () => {
  /** my-kata and `other` have each changed the same line. */
  const diverged = fixture(async () => {
    const mine = await started();
    mine.git('switch', '-c', 'other');
    attempt(mine, ONE, 'theirs');
    mine.git('switch', 'my-kata');
    attempt(mine, ONE, 'first');
    attempt(mine, ONE, 'second');
    return mine;
  });

  test.each([
    ['rebase', ['other']],
    ['rebase', ['--apply', 'other']],
    ['merge', ['other']],
    ['cherry-pick', ['other']],
    ['revert', ['HEAD~1']],
    ['am', ['--3way', '0001-Work.patch']],
  ])('git %s %s is named, with its conflicts and the way back', async (command, args) => {
    const mine = await diverged();
    mine.git('format-patch', '-1', 'other');
    expect(mine.run('git', [...IDENTITY, command, ...args]).status).not.toBe(0);
    const named = new RegExp(`^A git ${command} is in progress[^]*\n {2}${ONE}\n[^]*--continue`);
    await expect(openWorkBranch(mine.root, 'skip')).rejects.toThrow(named);
    await expect(start(mine, '2')).rejects.toThrow(named);
    follow(mine, unfinishedNotice(mine.root)?.split('\n').at(-1) ?? '');
    expect([unfinishedNotice(mine.root), await start(mine)]).toEqual([undefined, '']);
  });

  test('so is a bisect', async () => {
    const mine = await diverged();
    mine.git('bisect', 'start', 'HEAD', 'HEAD~2');
    await expect(start(mine)).rejects.toThrow('git bisect reset');
  });

  test('conflicts from a stash are not called a merge', async () => {
    const mine = await diverged();
    mine.write(ONE, 'stashed');
    mine.git('stash');
    mine.git('switch', 'other');
    mine.run('git', ['stash', 'pop']);
    expect(() => overwrite(gitOf(mine), 'skip', new Map())).toThrow(/^These files have conflicts/);
  });
});
