// A participant works with a released tool, runs its `update`, and goes on with today's.

import { renameSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { remove, ROOT } from '../shared/files';
import { copyCourse } from './copy-course';
import { describeRelease, RELEASES, RELEASES_HERE } from './release';
import { addToSpecs, publish, released, workOn } from './released-work';
import { Scratch, scratchPath } from './scratch';
import { emptyRepository, gitOf } from './toy-course';
import { statusesOf, tool } from './warm-tool';

const snapshotOf = (mine: Scratch) => [
  mine.git('rev-parse', 'HEAD'),
  mine.git('status', '--porcelain', '--untracked-files=all'),
  mine.git('diff', '--cached'),
  mine.git('diff'),
];

/** Compiled files are cached by their paths, so each release works in the same folders. */
function movedTo(name: string, { root }: Scratch) {
  remove(scratchPath(name));
  renameSync(root, scratchPath(name));
  return new Scratch(scratchPath(name));
}

function ownScenarios(folder: Scratch) {
  const cucumber = 'node_modules/@cucumber/cucumber/bin/cucumber.js';
  const { stdout, stderr } = folder.node([cucumber, '--name=^My ', 'features', 'hunts']);
  return stdout + stderr;
}

/** One run of the compiler serves both folders. Inside .git its settings are no change of theirs. */
function typeErrorsInSpecs(folder: Scratch) {
  const settings = { extends: '../test/tsconfig.json', include: ['../features', '../test'] };
  folder.write('.git/tsconfig.json', JSON.stringify(settings));
  return folder.node(['node_modules/typescript/bin/tsc', '-p', '.git']).stdout;
}

const origin = emptyRepository().withDependencies();
const people = new Map<string, { mine: Scratch; ours: Scratch; untouched: Map<string, string> }>();

// A participant and a class begin with each release, and then the course moves on from them all.
beforeAll(() => {
  const published = RELEASES_HERE.map((release) => {
    const commit = publish(origin, release);
    const mine = origin.clone();
    people.set(release, { mine, ours: origin.clone(), untouched: workOn(mine, release) });
    return commit;
  });
  gitOf(origin).run(['merge', '--strategy=ours', '--allow-unrelated-histories', ...published]);
  origin.git('rm', '--quiet', '-r', '.');
  copyCourse(origin.root, ['01', '02', '03']);
  origin.commit('Bring the course up to today');
});

const testWithReleases = RELEASES_HERE.length > 0 ? test : test.skip;

testWithReleases('grade marks their work as it is, with its hunts and its own specs', async () => {
  const folders = [...people.values()].map(({ mine }) => mine.root);
  const { submissions } = JSON.parse((await tool(origin, 'grade', '--json', ...folders)).stdout);
  expect(submissions).toHaveLength(folders.length);
  for (const marks of submissions) {
    expect(marks).toMatchObject({ own: 1, assigned: 3, ownSpecs: { failing: [] } });
    expect(marks.hunts.map(({ caught }) => caught > 0)).toEqual([true, true]);
  }
});

for (const release of RELEASES) {
  describeRelease(release, 'Updating from', () => {
    let mine: Scratch, ours: Scratch;
    let untouched: Map<string, string>;
    let updated: string[];

    beforeAll(() => {
      ({ mine, ours, untouched } = people.get(release));
      [mine, ours] = [movedTo('participant', mine), movedTo('class', ours)];
    });

    test('after the released update, test says to run start', () => {
      released(mine, 'update');
      updated = snapshotOf(mine);
      expect(mine.kata('test')).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining('Run "npm start"'),
      });
      expect(snapshotOf(mine)).toEqual(updated);
    });

    test('start migrates, says what it did, and what was green is green', async () => {
      const { stdout } = await tool(mine, 'start');
      expect(stdout).toMatch(/^Migrated your work/);
      expect(stdout).toContain('directions.test.ts → test/pipes/directions.mine.test.ts');
      expect(stdout).toContain('features/steps/walker.ts → features/steps/walker.ts.yours');
      expect(await statusesOf(mine)).toEqual(['passed', 'passed', 'todo']);
      expect(new Map([...untouched.keys()].map((path) => [path, mine.read(path)]))).toEqual(
        untouched,
      );
      expect(mine.git('diff', '--cached', '--name-only')).toBe('src/pipes/directions.ts');
      const changed = mine.git('diff', '--name-only', '--diff-filter=MD', 'origin/main');
      expect(changed).not.toMatch(/^(?!src\/).*\.(ts|json)$/m);
    });

    test('their scenarios, hunts, steps and tests pass, and their types check', () => {
      expect(ownScenarios(mine)).toContain('7 scenarios (7 passed)');
      const tests = mine.node(['node_modules/jest/bin/jest.js', '-i', 'mine|colours']);
      expect(tests.stderr).toMatch(/Tests: +3 passed, 3 total/);
      expect(typeErrorsInSpecs(mine)).toBe('');
    });

    test('a second start changes nothing, and undo takes the first back', async () => {
      const migrated = snapshotOf(mine);
      expect((await tool(mine, 'start')).stdout).not.toContain('Migrated');
      expect(snapshotOf(mine)).toEqual(migrated);

      expect((await tool(mine, 'undo')).stdout).toContain('"migrate"');
      expect(snapshotOf(mine)).toEqual(updated);
      expect((await tool(mine, 'test')).stderr).toContain('Run "npm start"');
      expect((await tool(mine, 'undo', '1')).status).toBe(0);
      expect(mine.read('src/pipes/pipes.ts')).toBe('// My first try\n');
    });

    test("a class keeps its own specs, through its own tool's update if that has one", async () => {
      addToSpecs(ours, release);
      ours.commit();
      if (release === RELEASES[0]) {
        ours.node([`${ROOT}/workshop/bin.js`, 'update', 'origin/main']);
      } else {
        released(ours, 'update', 'origin/main');
        expect((await tool(ours, 'stages')).stderr).toContain('Run "npm run kata update"');
        expect((await tool(ours, 'update')).stdout).toMatch(/^Migrated/);
      }
      expect(ownScenarios(ours)).toContain('7 scenarios (7 passed)');
      expect(ours.git('status', '--porcelain')).toBe('');
    });
  });
}
