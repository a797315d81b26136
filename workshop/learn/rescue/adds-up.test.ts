// Another route, `undo` and a command that fails take nothing away. never-lost.test.ts mixes them.

import fs from 'node:fs';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { backupsIn, currentWork } from '../../branches/backups/backups';
import { commitTree } from '../../branches/git/commits';
import { Git } from '../../branches/git/git';
import { rememberedRoute, runningOrder } from '../../branches/work/route';
import { unfinishedNotice } from '../../branches/git/unfinished';
import { updateTo } from '../../branches/update/update';
import { loadCourse } from '../../course/course';
import { reset, skip } from './rescue';
import { undo } from './undo';
import { Scratch } from '../../e2e/scratch';
import {
  addExercise,
  answerTo,
  FEATURE,
  fixture,
  gitOf,
  startRoute,
  toyCourse,
  withStages,
} from '../../e2e/toy-course';

const [ONE, TWO, THREE] = ['one', 'two', 'three'].map((name) => `src/toy/${name}.ts`);

/** A participant on a route, whose clone has a newer course to update to. */
const started = fixture(async (...words) => {
  const mine = toyCourse();
  await startRoute(mine, ...words);
  mine.git('switch', '--quiet', 'main');
  addExercise(mine, '04-four');
  mine.edit(FEATURE, 'first', 'mended');
  mine.commit('Mend the course');
  mine.git('switch', '--quiet', 'my-kata');
  return mine;
});

const updated = fixture(async () => {
  const mine = await started();
  await update(mine);
  return mine;
});

const update = (mine: Scratch) => updateTo(gitOf(mine), 'main');
const exercise = ({ root }: Scratch, number: number) => loadCourse(root).exercises[number - 1];
const routeOf = ({ root }: Scratch) => rememberedRoute(root, loadCourse(root))?.map(parseFloat);
const orderOf = ({ root }: Scratch) =>
  runningOrder(root, loadCourse(root)).map(({ id }) => parseFloat(id));
const everything = (mine: Scratch) => [
  currentWork(gitOf(mine)),
  mine.git('status', '-sb', '--ignored'),
];

function commit(mine: Scratch, path: string, text: string) {
  mine.write(path, text);
  mine.commit();
  return mine.git('rev-parse', 'HEAD');
}

describe('another route', () => {
  test('keeps their code, specs and commits, and both routes count', async () => {
    const mine = await started('1,');
    mine.write('hunts/01-one.feature', 'a hunt');
    const solved = commit(mine, ONE, 'solved');
    mine.write('notes.txt', 'untracked');

    await startRoute(mine, '3,');

    expect([mine.read(ONE), mine.read('hunts/01-one.feature')]).toEqual(['solved', 'a hunt']);
    expect(mine.read(THREE)).toContain('NotImplemented');
    expect(gitOf(mine).isAncestor(solved, 'HEAD')).toBe(true);
    expect([routeOf(mine), mine.git('status', '--short')]).toEqual([[1, 3], '?? notes.txt']);
    expect((await startRoute(mine, 'three,')).added).toBeUndefined();
  });

  test('fills in the unfinished exercise that it needs, and leaves the others for afterwards', async () => {
    const mine = await started();
    for (const path of [ONE, TWO]) mine.edit(path, /$/, '// half done\n');
    const before = everything(mine);

    await startRoute(mine, '3,');

    expect([mine.read(ONE), mine.read(TWO)]).toEqual([
      expect.stringContaining('half'),
      answerTo('two'),
    ]);
    expect([routeOf(mine), orderOf(mine)]).toEqual([
      [1, 3],
      [3, 1, 2],
    ]);
    undo(gitOf(mine));
    expect([everything(mine), orderOf(mine)]).toEqual([before, [1, 2, 3]]);
  });

  test('keeps its order through an update', async () => {
    const mine = await started();
    mine.edit(ONE, /$/, '// half done\n');
    await startRoute(mine, '3,');
    await update(mine);
    expect([routeOf(mine), orderOf(mine)]).toEqual([
      [1, 3, 4],
      [3, 4, 1, 2],
    ]);
  });

  test('does not blank an exercise that they have worked on off their route', async () => {
    const mine = await started('3');
    mine.write(ONE, 'solved on the side');
    await startRoute(mine, '1');
    expect([mine.read(ONE), routeOf(mine)]).toEqual(['solved on the side', [1, 2, 3]]);
  });

  test('takes the place of one that is not begun', async () => {
    const mine = await started();
    await startRoute(mine, '2,');
    expect([routeOf(mine), mine.read(ONE)]).toEqual([[2], answerTo('one')]);
  });

  test('brings along work on a stage, and stays on a branch of any name', async () => {
    const mine = (await withStages(toyCourse())).clone('--branch=stage/03-three');
    mine.write(THREE, 'solved');
    await startRoute(mine, '2,');
    mine.git('switch', '--quiet', '--create', 'pair');
    await startRoute(mine, '1,');
    expect([mine.read(THREE), routeOf(mine), gitOf(mine).branch()]).toEqual([
      'solved',
      [1, 2, 3],
      'pair',
    ]);
  });

  test('that only a newer course has is refused, with the way to get it', async () => {
    await expect(startRoute(await started(), '4')).rejects.toThrow(/newer course.*update main/);
  });
});

describe('undo', () => {
  test('keeps the commits and edits since an update, which can then be redone or run again', async () => {
    const mine = await updated();
    mine.edit(FEATURE, 'last', 'my example');
    const later = commit(mine, ONE, 'an hour of work');
    mine.write(TWO, 'uncommitted');
    const state = () => [
      mine.read(FEATURE).split('\n')[0],
      routeOf(mine),
      mine.git('status', '-s'),
    ];

    expect(undo(gitOf(mine)).done).toMatch(/^Took back "update"/);

    expect(state()).toEqual(['first', [1, 2, 3], ` M ${TWO}`]);
    expect([mine.read(ONE), mine.read(FEATURE)]).toEqual([
      'an hour of work',
      expect.stringContaining('my example'),
    ]);
    expect(gitOf(mine).isAncestor(later, 'HEAD')).toBe(true);
    undo(gitOf(mine));
    expect(state()).toEqual(['mended', [1, 2, 3, 4], ` M ${TWO}`]);
    undo(gitOf(mine));
    await update(mine);
    expect(state()).toEqual(['mended', [1, 2, 3, 4], ` M ${TWO}`]);
  });

  test('keeps the commits since another route', async () => {
    const mine = await started('3');
    commit(mine, THREE, 'solved');
    await startRoute(mine, '1,');
    commit(mine, 'notes.txt', 'later');
    undo(gitOf(mine));
    expect([routeOf(mine), mine.read(ONE), mine.read('notes.txt')]).toEqual([
      [3],
      answerTo('one'),
      'later',
    ]);
  });

  test('changes nothing where later work is in the way, and says what the number would take', async () => {
    const mine = await updated();
    commit(mine, ONE, 'solved');
    commit(mine, 'src/toy/four.ts', 'solved');
    const before = everything(mine);

    expect(() => undo(gitOf(mine))).toThrow(
      /^Nothing has changed.*\n.*undo 1.*\n.*src\/toy\/four.ts$/,
    );

    expect(everything(mine)).toEqual(before);
    expect(undo(gitOf(mine), 1).done).toMatch(/took with it:\n.*src\/toy\/four.ts$/);
    expect([fs.existsSync(mine.path('src/toy/four.ts')), mine.read(ONE)]).toEqual([
      false,
      'solved',
    ]);
    undo(gitOf(mine));
    expect(mine.read('src/toy/four.ts')).toBe('solved');
  });

  test('does not replace a second attempt with the first', async () => {
    const mine = await started();
    mine.write(ONE, 'first attempt\n');
    await reset(gitOf(mine), exercise(mine, 1));
    mine.write(ONE, 'second attempt\n');
    expect(() => undo(gitOf(mine))).toThrow(ONE);
  });

  test('by number also takes back the commands that stand on that one', async () => {
    const mine = await started('3');
    commit(mine, THREE, 'solved');
    const before = everything(mine);
    await startRoute(mine, '1,');
    await update(mine);
    expect(undo(gitOf(mine), 1).done).toMatch(/^Took back "update".\nTook back "start 1,"/);
    expect(everything(mine)).toEqual(before);
  });

  test('does not rewind a branch that has been pushed', async () => {
    const mine = await updated();
    mine.git('update-ref', 'refs/remotes/origin/pair', 'HEAD');
    undo(gitOf(mine));
    expect([gitOf(mine).isAncestor('origin/pair', 'HEAD'), routeOf(mine)]).toEqual([
      true,
      [1, 2, 3],
    ]);
  });

  describe("of a release's backup, which does not hold what its command made", () => {
    function asReleased(git: Git) {
      const [{ ref }] = backupsIn(git);
      const message = git.run(['log', '-1', '--format=%B', ref]).trim();
      git.run([
        'update-ref',
        ref,
        commitTree(git, `${ref}^{tree}`, [`${ref}^1`, `${ref}^2`], message),
      ]);
    }

    test('keeps the commits since an update', async () => {
      const mine = await started();
      await update(mine);
      asReleased(gitOf(mine));
      commit(mine, ONE, 'an hour of work');
      undo(gitOf(mine));
      expect([mine.read(ONE), routeOf(mine)]).toEqual(['an hour of work', [1, 2, 3]]);
    });

    test('goes back past later commits only by number', async () => {
      const mine = await started('1,');
      commit(mine, ONE, 'solved');
      const before = everything(mine);
      await startRoute(mine, '3,');
      asReleased(gitOf(mine));
      commit(mine, THREE, 'solved');
      expect(() => undo(gitOf(mine))).toThrow(/undo 1.*\n {2}1 commit of yours\n[^]*three.ts/);
      undo(gitOf(mine), 1);
      expect(everything(mine)).toEqual(before);
    });
  });
});

describe('on a full disk', () => {
  const FULL = new Error('ENOSPC: no space left on device, write');
  const WRITING = /^(checkout-index|update-index|update-ref|switch)$/;
  const [{ bytes }, { renameSync }] = [Git.prototype, fs];

  afterEach(() => void jest.restoreAllMocks());

  /** Counts the steps that change the folder, the index or a ref, and fails those that it is told to. */
  function failAt(fails: (step: number) => boolean) {
    let steps = 0;
    const step = () => {
      if (fails(steps++)) throw FULL;
    };
    jest.spyOn(fs, 'renameSync').mockImplementation((...args) => (step(), renameSync(...args)));
    jest.spyOn(Git.prototype, 'bytes').mockImplementation(function (this: Git, args, options) {
      if (WRITING.test(args[0]) && (!options?.env || args[0] === 'checkout-index')) step();
      return bytes.call(this, args, options);
    });
  }

  type Step = (mine: Scratch, git: Git) => unknown;

  test.each<{ name: string; command: Step; prepare?: Step }>([
    { name: 'update', command: (_, git) => updateTo(git, 'main') },
    { name: 'skip', command: (mine, git) => skip(git, exercise(mine, 2)) },
    {
      name: 'start',
      command: (mine) => startRoute(mine),
      prepare: (mine) => [mine.commit(), mine.git('switch', 'main')],
    },
  ])('$name leaves all as it was, whichever step fails', async ({ command, prepare }) => {
    const mine = await started();
    mine.edit(TWO, /$/, '// half done\r\n');
    mine.edit(FEATURE, 'last', 'my example');
    const git = gitOf(mine);
    await prepare?.(mine, git);
    const state = () => [everything(mine), mine.read(TWO), backupsIn(gitOf(mine)).length];
    const before = state();
    let failures = 0;
    for (; ; failures++) {
      failAt((step) => step === failures);
      const error = await (async () => void (await command(mine, git)))().catch(String);
      jest.restoreAllMocks();
      if (!error) break;
      expect(error).toMatch(/nothing has changed.\nThe disk is full/);
      expect([state(), unfinishedNotice(mine.root)]).toEqual([before, undefined]);
    }
    expect(failures).toBeGreaterThan(4);
  });

  test('if the files cannot be put back, it and the next command name the cause and the backup', async () => {
    const mine = await started();
    skip(gitOf(mine), exercise(mine, 1));
    mine.edit(FEATURE, 'last', 'my example');
    const before = everything(mine);
    const said = /"update" stopped half way.*\nThe disk is full.*\n.*npm run kata undo 2/;

    failAt((step) => step > 7);
    await expect(update(mine)).rejects.toThrow(said);
    jest.restoreAllMocks();

    expect(everything(mine)).not.toEqual(before);
    await expect(update(mine)).rejects.toThrow(said);
    expect(() => undo(gitOf(mine), 1)).toThrow(said);
    undo(gitOf(mine), 2);
    expect([everything(mine), unfinishedNotice(mine.root)]).toEqual([before, undefined]);
  });
});
