import { stripVTControlCharacters } from 'node:util';
import { beforeAll, expect, test } from '@jest/globals';
import { currentEdition } from '../branches/update/edition';
import { refreshStages, surveyStages } from '../branches/stages/stages';
import { loadCourse } from '../course/course';
import { bookmarkIn, endDemo, showBeat } from '../learn/demo/demo';
import { Scratch } from './scratch';
import { gitOf, withStages } from './toy-course';

const DEMO = 'demo/01-directions';
const FEATURE = 'features/pipes/01-directions.feature';
const LESSON = 'exercises/01-directions/README.md';

let repo: Scratch;
let commits: { hash: string; subject: string }[];

beforeAll(async () => {
  repo = await withStages(Scratch.course(['01']));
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

test("demo steps through the beats, and touches nobody's work", async () => {
  const room = repo.clone('--branch=stage/01-directions');
  room.write('src/pipes/directions.ts', 'half a thought');
  const state = () => [room.git('status', '--short', '--branch'), room.git('diff')];
  const before = state();
  const course = loadCourse(room.root);
  const [exercise] = course.exercises;
  const show = (beat: number) =>
    showBeat(room.root, { exercise, beat }).then(stripVTControlCharacters);
  expect(() => bookmarkIn(room.root, course)).toThrow('No demo');
  expect(await show(0)).toMatch(
    /beat 1 of[^]*\+ +Example: Left of east[^]*is red[^]*not written yet/,
  );
  expect(await show(1)).toMatch(
    /Green: fake it\n\nReplace the[^]*\+ +return Direction.North;[^]*is green: 1 scenario passed/,
  );
  await expect(show(-1)).rejects.toThrow('This is the first beat');
  await expect(show(commits.length)).rejects.toThrow('That was the last beat');
  expect(bookmarkIn(room.root, course)).toEqual({ exercise, beat: 1 });
  endDemo(room.root);
  expect(() => bookmarkIn(room.root, course)).toThrow('No demo');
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

test('a shallow clone of a stage derives the same demo', async () => {
  const clone = repo.clone('--depth=1', '--branch=stage/01-directions');
  const git = gitOf(clone);
  refreshStages(git, await surveyStages(git, currentEdition(git)));
  expect(clone.git('rev-parse', DEMO)).toBe(repo.git('rev-parse', DEMO));
});

test('a feature that cannot be read costs the demo, not the course', async () => {
  repo.edit(FEATURE, 'Feature:', 'Feature');
  repo.commit();
  await withStages(repo);
  expect(repo.git('show', `stage/01-directions:${FEATURE}`)).not.toContain('Feature:');
  expect(repo.git('branch', '--list', DEMO)).toBe('');
});
