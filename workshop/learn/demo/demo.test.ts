import { beforeAll, expect, test } from '@jest/globals';
import { currentEdition } from '../../branches/update/edition';
import { refreshStages, surveyStages } from '../../branches/stages/stages';
import { loadCourse } from '../../course/course';
import { bookmarkIn, endDemo } from './demo';
import { Scratch } from '../../e2e/scratch';
import { writeNote } from '../../branches/work/notes';
import { describeTerminal, Tmux } from '../../e2e/tmux';
import { tool } from '../../e2e/warm-tool';
import { gitOf, withStages } from '../../e2e/toy-course';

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
  const show = async (word: string) => {
    const { stdout, stderr } = await tool(room, 'demo', word);
    return stdout + stderr;
  };
  expect(() => bookmarkIn(room.root, course)).toThrow('No demo');
  const red = await show('1');
  expect(red).toMatch(/beat 1 of[^]*is red[^]*not written yet/);
  expect(red.match(/Given a walker/g)).toHaveLength(1);
  expect(await show('back')).toContain('This is the first beat');
  writeNote(room.root, 'demo.json', [exercise.id, commits.length - 1]);
  expect(await show('next')).toContain('That was the last beat');
  writeNote(room.root, 'demo.json', [exercise.id, 0]);
  expect(await show('next')).toMatch(
    /Green: fake it\n\nReplace the[^]*\+ +return Direction.North;[^]*is green: 1 scenario passed/,
  );
  expect(bookmarkIn(room.root, course)).toEqual({ exercise, beat: 1 });
  endDemo(room.root);
  expect(() => bookmarkIn(room.root, course)).toThrow('No demo');
  expect(state()).toEqual(before);
});

describeTerminal('on a terminal', () => {
  test('a demo is a viewer, whose title stays while a long beat scrolls', async () => {
    const terminal = new Tmux(repo);
    try {
      terminal.type('stty rows 12; node workshop/bin.js demo 1');
      await terminal.sees(/^01 Directions, beat 1 of.*\nRed:[^]*lines 1-/);
      terminal.press('NPage');
      await terminal.sees(/^01 Directions, beat 1 of.*\nRed:[^]*lines (?!1-)/);
      await terminal.pressUntil('Space', /beat 2 of/);
      terminal.press('Right');
      await terminal.sees(/beat 3 of/);
      terminal.press('Left');
      await terminal.sees(/beat 2 of/);
      terminal.press('q');
      terminal.type('');
      await terminal.sees(/bin.js demo 1/);
      expect((await tool(repo, 'demo', 'next')).stdout).toContain('beat 3 of');
    } finally {
      terminal.close();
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
