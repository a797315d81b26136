import { beforeAll, expect, test } from '@jest/globals';
import { Scratch } from './scratch';

const FEATURE = 'features/changes/route-card.feature';
const CODE = 'src/pipes/route-card.ts';
let kata: Scratch;

beforeAll(() => {
  kata = Scratch.course(['01']);
  kata.kata('start', '1');
});

test('after the third hint comes the next move for what fails now, and no more', () => {
  kata.edit('src/pipes/directions.ts', "throw new NotImplemented('leftOf')", 'return 1');
  const hints = [1, 2, 3, 4].map(() => kata.kata('hint', '1').stdout);
  expect(hints[2]).not.toContain('export function');
  const [, move] = hints[3].split('the next move, for "Left of north is west"');
  expect(move).toContain('return heading + 1;');
  expect(move).not.toMatch(/% 4|rightOf/);
});

test('a change request begins with one command, which replaces nothing', () => {
  expect(kata.kata('hand-in')).toMatchObject({ status: 2 });
  expect(kata.kata('change', 'route-card').stdout).not.toContain('Clockwise, as you look');
  expect(kata.read(CODE)).toContain("throw new NotImplemented('routeCard')");
  kata.edit(CODE, /throw .*/, "return '1 east, 1 south, 1 west, 1 north';");
  kata.kata('change', 'route-card');
  expect(kata.read(CODE)).toContain('1 east');
  expect(kata.kata('hand-in').stdout).toContain(`${FEATURE} has no examples yet`);
});

test('a hard-coded answer is not accepted, and the worked solution is', () => {
  kata.solve('01-directions');
  const worked = kata.clone();
  worked.git('apply', 'exercises/craft/changes/route-card/solution.patch');
  for (const path of [FEATURE, 'features/steps/route-card.ts']) kata.write(path, worked.read(path));
  kata.edit(FEATURE, /(?<=1 north")[^]*/, '\n');
  const refused = kata.kata('hand-in');
  expect(refused.status).toBe(1);
  expect(refused.stdout).toMatch(/0 of the customer's \d+ examples[^]*route-card\/README.md:\d+/);

  kata.write(CODE, worked.read(CODE));
  expect(kata.kata('hand-in')).toMatchObject({ status: 0 });
});

test('list counts the craft from the files', () => {
  const example = (heading: string, outcome: string) =>
    `Example: Mine\nGiven a walker heading ${heading}\n${outcome}\n`;
  const turning = example('east', "Then south is on the walker's right");
  kata.write('hunts/01-directions.feature', `Feature: Mine\n${turning}`);
  expect(kata.kata('list').stdout).toMatch(
    /test first: 0[^]*won: 0[^]*done: 1 of \d \(route-card\)/,
  );

  kata.write('hunts/01-directions.feature', kata.read('features/pipes/01-directions.feature'));
  expect(kata.kata('test').stdout).toMatch(/Congratulations[^]*test first: 1 \(01\)[^]*won: 1/);

  kata.write('src/pipes/directions.ts', kata.read('exercises/01-directions/solution.ts'));
  expect(kata.kata('list').stdout).toMatch(/test first: 0[^]*won: 1/);
});
