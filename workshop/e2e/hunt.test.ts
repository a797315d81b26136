import { beforeAll, expect, test } from '@jest/globals';
import { remove } from '../files';
import { Scratch } from './scratch';

const SHEET = 'hunts/01-directions.feature';
const SOURCE = 'src/pipes/directions.ts';

const BEHIND = `Example: Behind east
  Given a walker heading east
  Then west is behind the walker`;
const RIGHT = `Example: Right of east
  Given a walker heading east
  Then south is on the walker's right`;
const NORTH = `Example: Up the screen
  Given a walker at (0, 1) heading north
  When the walker moves
  Then the walker is at (0, 0)`;

let repo: Scratch;
let first: ReturnType<Scratch['kata']>;
let blank: string;

beforeAll(() => {
  repo = Scratch.course(['01']);
  repo.kata('start');
  first = repo.kata('hunt');
  blank = repo.read(SHEET);
});

function huntWith(...examples: string[]) {
  const sheet = [blank, ...examples].join('\n');
  repo.write(SHEET, sheet);
  const result = repo.kata('hunt', '1');
  expect(repo.read(SHEET)).toBe(sheet);
  return result;
}

test('the first hunt makes a file of Rules and steps for the current exercise, and nothing else', () => {
  expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining(`Made ${SHEET}`) });
  expect(blank).toContain('\n  Rule: A left turn is a quarter turn anticlockwise\n');
  expect(blank).toMatch(/^# +When the walker moves$/m);
  expect(blank).toMatch(/^# +Given a walker at \(__, __\) heading <direction>$/m);
  expect(blank).not.toMatch(/^ *(Example|Scenario)|the maze:/m);
  expect(repo.git('status', '--porcelain')).toBe('?? hunts/');
});

test('a file with no examples is reported as such', () => {
  expect(huntWith()).toMatchObject({ status: 2, stderr: expect.stringMatching(/no examples yet/) });
});

test('none caught: each survivor has a clue, and neither its name nor its code shows', () => {
  const { status, stdout } = huntWith(BEHIND);
  expect(status).toBe(1);
  expect(stdout).toContain('yours catch 0 of 3');
  expect(stdout.match(/Clue: /g)).toHaveLength(3);
  expect(stdout).not.toMatch(/swapped|remainder|% 4/);
});

test('some caught, while the exercise has a syntax error: it says by what', () => {
  repo.write(SOURCE, 'export function (');
  const { status, stdout } = huntWith(BEHIND, RIGHT);
  expect(status).toBe(1);
  expect(stdout).toContain('yours catch 2 of 3');
  expect(stdout).toMatch(/Caught: a negative remainder\n +by "Right of east"\n\n/);
  expect(stdout).toContain('Clue: Which way does each axis grow?');
  expect(repo.read(SOURCE)).toBe('export function (');
});

test('all caught, once the exercise is solved', () => {
  repo.solve('01-directions');
  const { status, stdout } = huntWith(RIGHT, NORTH);
  expect(status).toBe(0);
  expect(stdout).toContain('yours catch 3 of 3');
  expect(stdout).not.toContain('Clue');
});

test('a scenario that the model answer fails is wrong, catches nothing, and holds up no test run', () => {
  repo.solve('01-directions');
  const { status, stdout } = huntWith(NORTH, RIGHT.replace('south', 'north'));
  expect(status).toBe(1);
  expect(stdout).toContain('your scenario is wrong');
  expect(stdout).toMatch(/expected +north\n +model +south/);
  expect(stdout).not.toMatch(/Caught|yours/);
  expect(repo.kata('test').status).toBe(0);
});

test('a step that lacks its Given names it, and a position needs no space', () => {
  const lost = NORTH.replace('at (0, 1) ', '');
  const { stdout } = huntWith(NORTH.replace('(0, 0)', '(0,0)'), lost);
  expect(stdout).toContain('fails 1 of your 2');
  expect(stdout).toMatch(/needs another before it.*Given a walker at \(x, y\)/s);
});

test('an undefined step is reported as such, and counts once the participant defines it', () => {
  const own = 'Example: Mine\n  Then right is not left';
  const { status, stderr } = huntWith(own);
  expect(status).toBe(2);
  expect(stderr).toMatch(/> Then right is not left\s+Undefined step/);

  const steps = 'features/steps/mine.ts';
  repo.write(steps, "Then('right is not left'");
  expect(huntWith(own).stderr).toMatch(/cannot run yet.*Syntax error.*mine\.ts:1/s);

  repo.write(
    steps,
    `import assert from 'node:assert';
     import { Then } from '@cucumber/cucumber';
     import { rightOf } from '../../src/pipes/directions';
     Then('right is not left', () => assert.equal(rightOf(1), 0));`,
  );
  expect(huntWith(own).stdout).toMatch(/yours catch 1 of 3.*swapped\n +by "Mine"/s);
  remove(repo.path(steps));
});
