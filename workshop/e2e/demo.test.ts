import { beforeAll, expect, test } from '@jest/globals';
import { withRunner } from '../specs/spec-runner';
import { Scratch } from './scratch';

const DEMO = 'demo/01-directions';
const FEATURE = 'features/pipes/01-directions.feature';
const LESSON = 'exercises/01-directions/README.md';

let repo: Scratch;
let commits: { hash: string; subject: string }[];

beforeAll(() => {
  repo = Scratch.course(['01']);
  repo.kata('stages');
  commits = repo
    .git('log', '--reverse', '--format=%H%x00%s', `stage/01-directions..${DEMO}`)
    .split('\n')
    .map((line) => line.split('\0'))
    .map(([hash, subject]) => ({ hash, subject }));
});

test('the demo has a commit for each beat of the lesson, and ends where the next stage begins', () => {
  const beats = repo.read(LESSON).match(/(?<=^### ).*/gm);
  expect(commits.map(({ subject }) => subject)).toEqual(beats);
  expect(repo.git('diff', DEMO, 'stage/done')).toBe('');
});

test('a red commit changes only the feature, and any other only the code', () => {
  for (const { hash, subject } of commits) {
    const changed = repo.git('diff', '--name-only', `${hash}~`, hash);
    expect(changed).toBe(subject.startsWith('Red') ? FEATURE : 'src/pipes/directions.ts');
  }
});

test('each commit has the colour that it claims', async () => {
  const stage = repo.clone();
  await withRunner(stage.root, {}, async (runner) => {
    for (const { hash, subject } of commits) {
      stage.git('switch', '--quiet', '--detach', hash);
      const { scenarios } = await runner.specs('demo', { features: [FEATURE], tests: [] });
      const [failure] = scenarios.failures;
      expect(scenarios.total).toBeGreaterThan(0);
      if (failure) expect(subject).toBe(`Red: ${failure.title}`);
      else expect(subject).toMatch(/^(Green|Refactor): /);
    }
  });
});

test('the command in the commit message shows the colour', () => {
  const stage = repo.clone();
  const statuses = commits.slice(0, 2).map(({ hash }) => {
    stage.git('switch', '--quiet', '--detach', hash);
    expect(stage.git('log', '-1', '--format=%b')).toContain(`npx cucumber-js ${FEATURE}`);
    return stage.node(['node_modules/@cucumber/cucumber/bin/cucumber.js', FEATURE]).status;
  });
  expect(statuses).toEqual([1, 0]);
});

test('a shallow clone of a stage derives the same demo', () => {
  const clone = repo.clone('--depth=1', '--branch=stage/01-directions');
  clone.kata('stages');
  expect(clone.git('rev-parse', DEMO)).toBe(repo.git('rev-parse', DEMO));
});

test('a lesson that has lost touch with its feature costs the demo, not the course', () => {
  repo.edit(FEATURE, 'Left of east is north', 'North is left of east');
  repo.commit();
  expect(repo.kata('start').stdout).toContain('North is left of east');
  expect(repo.git('branch', '--list', DEMO)).toBe('');
});
