import { beforeAll, expect, test } from '@jest/globals';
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

test('a red commit changes only the feature, and any other the code', () => {
  const lastGreen = commits.findLast(({ subject }) => subject.startsWith('Green'));
  for (const { hash, subject } of commits.filter((commit) => commit !== lastGreen)) {
    const changed = repo.git('diff', '--name-only', `${hash}~`, hash);
    expect(changed).toBe(subject.startsWith('Red') ? FEATURE : 'src/pipes/directions.ts');
  }
});

test("demo steps through the beats, and touches nobody's work", () => {
  const room = repo.clone('--branch=stage/01-directions');
  room.write('src/pipes/directions.ts', 'half a thought');
  const state = () => [room.git('status', '--short', '--branch'), room.git('diff')];
  const before = state();
  const demo = (word: string) => room.kata('demo', word);
  expect(demo('next')).toMatchObject({ status: 2, stderr: expect.stringContaining('No demo') });
  const first = demo('1').stdout;
  expect(first).toMatch(/beat 1 of[^]*\+ +Example: Left of east[^]*is red[^]*not written yet/);
  expect(demo('next').stdout).toMatch(
    /Green: fake it\n\nReplace the[^]*\+ +return Direction.North;[^]*is green: 1 scenario passed/,
  );
  expect(demo('back').stdout).toBe(first);
  expect(demo('back').stderr).toContain('This is the first beat');
  expect(demo('end').status).toBe(0);
  expect(demo('back').stderr).toContain('No demo');
  expect(state()).toEqual(before);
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

test('a feature that cannot be read costs the demo, not the course', () => {
  repo.edit(FEATURE, 'Feature:', 'Feature');
  repo.commit();
  expect(repo.kata('stages').status).toBe(0);
  expect(repo.kata('start').stdout).toContain('Cucumber cannot read this feature');
  expect(repo.git('branch', '--list', DEMO)).toBe('');
});
