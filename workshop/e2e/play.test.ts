// A participant with nothing but a browser. Each test goes on from the last.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, jest, test } from '@jest/globals';
import * as bundle from '../book/play/bundle';
import { strFromU8, unzipSync } from '../book/play/node_modules/fflate';
import { newProfile, open } from './browser';
import { OWN_DIRECTIONS, OWN_TURNS } from './own-answers';
import { goTo, paste, verdictOf, verdictOn } from './player';
import { Scratch, scratchPath } from './scratch';
import { tool } from './warm-tool';

const course = Scratch.course(['01', '02', '03', '09']);
const book = new Scratch(scratchPath());
const zip = scratchPath('my-kata.zip');
let profile, page;

const play = (ending: string, within = profile) =>
  open(book.path('play.html'), book.root, { profile: within, ending });
const turns = (body: string) =>
  `import { leftOf } from './directions';\nexport function classifyTurn(pipe: string, heading: number) {\n${body}\n}\n`;
const code = (of = page) => of.innerText('.cm-content');
const choose = (name: string, of = page) => of.getByRole('radio', { name }).check();
const press = (name: string, of = page) => of.getByRole('button', { name, exact: true }).click();
const sees = (selector: string, text: string | RegExp, of = page) =>
  of.locator(selector, { hasText: text }).waitFor();
/** The tool that is running has the page's packages already. */
const build = async (from: Scratch, to: Scratch) =>
  expect(await tool(from, 'book', '--out', to.root)).toMatchObject({ status: 0, stderr: '' });

beforeAll(async () => {
  // The page's own scripts are the same for every course.
  const [{ scriptOf }, scripts] = [bundle, {}];
  jest
    .spyOn(bundle, 'scriptOf')
    .mockImplementation((entry) => (scripts[entry] ??= scriptOf(entry)));
  await build(course, book);
  // The compiler is slow to load, and no test of a later build needs it.
  scripts['compiler.ts'] = '';
  profile = await newProfile();
});

test('a lesson links to its exercise, which needs nothing before it, and is small', async () => {
  page = await open(book.path('03-turns.html'), book.root, { profile });
  expect(await page.locator('script').count()).toBe(0);
  await page.click('text=Do it in your browser');
  expect(await verdictOf(page)).toContain('classifyTurn is not written yet');
  expect(gzipSync(book.read('play.html') + book.read('play.js')).length).toBeLessThan(3e6);
});

test('the verdict follows their typing, marks the example, and links to the place', async () => {
  expect(await verdictOn(page, turns("console.log('<img src=x>');\nreturn 0;"))).toContain(
    'printed: <img src=x>',
  );
  await page.click('[role=status] a:has-text(".feature")');
  expect(await page.innerText('[aria-current]')).toContain('failed');
  await page.click('[role=status] a:has-text("src/pipes/turns.ts")');
  expect(await page.innerText('.cm-activeLine')).toContain('classifyTurn');
});

test('a link that names no exercise is complained of, and passed over', async () => {
  expect(await goTo(page, 'tunrs')).toContain('03 Turns');
  expect(await page.innerText('[role=alert]')).toContain('Did you mean 03-turns?');
});

test('the editor has errors and completion', async () => {
  await paste(page, turns('return Object.groupBy([], leftOf);'));
  await sees('[role=status]', "Property 'groupBy' does not exist");
  await page.locator('.cm-lintRange-error').waitFor();
  await page.focus('.cm-content');
  await page.keyboard.type('pipe; left');
  await sees('.cm-completionLabel', 'leftOf');
});

test('an endless loop is stopped, and found', async () => {
  const clockForward =
    'const now = performance.now.bind(performance); performance.now = () => now() + 5000;';
  const loops = 'for (const way of [0])\nwhile (way < 1) for (let n = 0; n < 9; n++) leftOf(way);';
  expect(await verdictOn(page, turns(clockForward + loops))).toMatch(
    /Timed out.*Edit src\/pipes\/turns.ts:4 /,
  );
  expect(await verdictOn(page, OWN_TURNS)).toContain('03 Turns is green');
});

test.each([
  ['let a;\nlet a;', /Syntax error.*turns.ts:4/],
  ['return classifyTurn(pipe, heading);', /Stack overflow/],
  ['return otherEnd(pipe);', /`otherEnd` is not imported/],
  ['Array.prototype.includes = () => false;\nreturn 0;', /scenarios pass/],
])('%j is explained, and does not spoil the next edit', async (body, words) => {
  expect(await verdictOn(page, turns(body))).toMatch(words);
  expect(await verdictOn(page, OWN_TURNS)).toContain('03 Turns is green');
});

test('an edit does not wait for an endless loop', async () => {
  await paste(page, turns('for (;;);'));
  expect(await verdictOn(page, OWN_TURNS)).toContain('03 Turns is green');
});

test('an earlier exercise is theirs only while it is green', async () => {
  const earlier = async () => {
    expect(await goTo(page, '03-turns')).toContain('is green');
    await choose('Other code');
    await page.selectOption('#file', 'src/pipes/directions.ts');
    return page.innerText('#file-text');
  };
  await goTo(page, '1');
  await verdictOn(page, OWN_DIRECTIONS.replace('+ 2', '+ 3'));
  expect(await earlier()).not.toContain('ACROSS');
  await goTo(page, '1');
  await verdictOn(page, OWN_DIRECTIONS);
  expect(await earlier()).toContain('ACROSS');
});

test('the model answer and reset can be undone', async () => {
  await choose('Model answer');
  await press('Put it in place of mine');
  await press('Reset');
  await sees('.cm-content', 'NotImplemented');
  await press('Undo the reset');
  await sees('.cm-content', 'There are 24 pairs');
  await press('Undo the model answer');
  await sees('.cm-content', 'const out');
  expect(await page.isDisabled('#undo')).toBe(true);
});

test('undo keeps what was written since, and belongs to its exercise', async () => {
  await press('Reset');
  await sees('.cm-content', 'NotImplemented');
  await verdictOn(page, `// Since\n${OWN_TURNS}`);
  await press('Undo the reset');
  await press('Undo the undo');
  await sees('.cm-content', 'Since');
  await press('Reset');
  await goTo(page, '01');
  expect(await page.isDisabled('#undo')).toBe(true);
  await goTo(page, '03');
  await press('Undo the reset');
  await sees('#next', 'Next: 09');
});

test('test first takes scenarios and Jest tests', async () => {
  await goTo(page, '02-pipes');
  await page.getByLabel('Test first').check();
  await sees('[role=status]', 'Write the first failing example');
  expect(await page.getByRole('radio', { name: 'Feature' }).isVisible()).toBe(false);
  await choose('Your Jest tests');
  expect(await code()).not.toContain('npm');
  const tests = (check: string) =>
    `import { opensTo } from '../../src/pipes/pipes';\ntest('mine', () => ${check});`;
  expect(await verdictOn(page, tests("expect(opensTo('-', 0)).toBe(false)"))).toContain(
    'That example is wrong',
  );
  expect(await verdictOn(page, tests('jest.fn()'))).toContain('This page has no jest.fn');
  expect(
    await verdictOn(page, tests("{ expect.assertions(1); expect(opensTo('-', 0)).toBe(true); }")),
  ).toContain('Red: make it pass');
  await choose('Your scenarios');
  expect(await verdictOn(page, 'Feature: Mine\nExample: Odd\nThen it sings\n')).toContain(
    'Undefined step',
  );
  await paste(page, 'Feature: Mine\n');
  await choose('src/pipes/pipes.ts');
  expect(await verdictOn(page, course.read('src/pipes/pipes.ts'))).toMatch(
    /catch \d of \d.*may pass at once/,
  );
  await page.getByLabel('Test first').uncheck();
  await sees('[role=status]', '02 Pipes is green');
});

test("the scenarios' assertions are not counted as those of their own test", async () => {
  const right = course.read('src/pipes/pipes.ts');
  const tooOpen = `${right.replace('export function opensTo', 'function given')}\nexport const opensTo = () => true;`;
  expect(await verdictOn(page, tooOpen)).toMatch(/^(?!.*mine).* failed$/);
  await verdictOn(page, right);
});

test('at the goal their own code solves a puzzle, and draws it', async () => {
  await goTo(page, '09-green');
  expect(await page.getByRole('radio', { name: 'Your puzzle' }).isVisible()).toBe(false);
  await verdictOn(page, course.read('src/pipes/green.ts'));
  await choose('Your puzzle');
  await press('Generate one');
  await sees('#answers', /Part 1: \d+, which is right\s+Part 2: \d+, which is right/);
  await page.locator('#picture[alt*="loop"]').waitFor();
  await page.fill('#puzzle-text', 'S7\r\nL?\r\n');
  await press('Solve it');
  await sees('#answers', 'line 2, column 2');
});

test.each([
  ['light', {}],
  ['dark', { runOnly: ['color-contrast', 'link-in-text-block'] }],
])('axe finds nothing on any tab, in %s', async (colorScheme, options) => {
  await page.emulateMedia({ colorScheme });
  await page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  await verdictOn(page, course.read('src/pipes/green.ts').replace('from.x *', 'to.y *'));
  for (const name of ['Lesson', 'Feature', 'Other code', 'Model answer']) {
    await choose(name);
    const { violations } = await page.evaluate(
      (options) => axe.run({ preload: false, resultTypes: ['violations'], ...options }),
      options,
    );
    expect(
      violations.map(
        ({ id, nodes }) => `${name}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
      ),
    ).toEqual([]);
  }
});

test('it fits 1280 by 720, and the width of a phone', async () => {
  const overflow = () =>
    page.evaluate(() => [
      document.documentElement.scrollWidth > innerWidth,
      document.documentElement.scrollHeight > innerHeight,
    ]);
  expect(await overflow()).toEqual([false, false]);
  await page.setViewportSize({ width: 390, height: 700 });
  expect((await overflow())[0]).toBe(false);
});

test('two tabs share their work, and say so, though one is of a newer build', async () => {
  await goTo(page, '03-turns');
  course.edit('features/pipes/03-turns.feature', 'Feature:', 'Feature: Mended');
  await build(course, book);
  const second = await play('?route=1,3#03-turns');
  expect(await verdictOf(second)).toMatch(/Pipes ██ 2\/2.*is green/);
  await paste(second, `// From the second\n${OWN_TURNS}`);
  await sees('[role=alert]', 'changed in another tab');
  expect(await code()).toContain('From the second');
  await second.close();
});

test('their work outlives the page, and a crash', async () => {
  const address = page.url();
  await page.close();
  page = await profile.newPage();
  await page.addInitScript(() => localStorage.setItem('grid-kata:running', 'yes'));
  await page.goto(address);
  expect(await verdictOf(page)).toContain('has not been run again');
  expect(await code()).toContain('From the second');
  expect(await verdictOn(page, OWN_TURNS)).toContain('is green');
});

test('the download has each file at its path in a clone, and can be loaded into another browser', async () => {
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  await download.saveAs(zip);
  const files = unzipSync(readFileSync(zip));
  expect(Object.keys(files).sort()).toEqual([
    'hunts/02-pipes.feature',
    ...['directions', 'green', 'pipes', 'turns'].map((name) => `src/pipes/${name}.ts`),
    'test/pipes/pipes.mine.test.ts',
  ]);
  expect(strFromU8(files['src/pipes/turns.ts'])).toBe(OWN_TURNS);

  const other = await play('#03-turns', await newProfile());
  await other.setInputFiles('#zip', course.path('README.md'));
  await sees('[role=alert]', 'is no zip', other);
  await other.setInputFiles('#zip', zip);
  await sees('[role=status]', /Pipes ███░+ 3\/4/, other);
});

test("an assignment's page has no answer to its route, and works in a browser that refuses to store", async () => {
  const [homework, out] = [new Scratch(scratchPath()), new Scratch(scratchPath())];
  await tool(course, 'assignment', homework.root, '3,');
  await build(homework.withDependencies(), out);
  expect(out.read('play.js')).not.toContain('exit === leftOf');
  const locked = await newProfile();
  await locked.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new Error('Denied');
      },
    }),
  );
  const there = await open(out.path('play.html'), out.root, { profile: locked });
  expect(await verdictOf(there)).toContain('classifyTurn is not written yet');
  expect(await there.getByRole('radio', { name: 'Model answer' }).isVisible()).toBe(false);
  expect(await verdictOn(there, OWN_TURNS)).toContain('is green');
  expect(await there.innerText('[role=alert]')).toContain('will not store your work');
});
