import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, jest, test } from '@jest/globals';
import * as play from './play/play';
import { loadCourse } from '../course/course';
import { starterIn } from '../course/starter';
import { leaksIn } from '../marking/assignment/leaks';
import { TRACKS } from '../tracks';
import { drawnOf } from '../tracks/draw/drawn';
import { newProfile, open } from '../e2e/browser';
import { inProcess } from '../e2e/in-process';
import { Scratch, scratchPath } from '../e2e/scratch';
import { solveSaved } from '../e2e/solve-saved';

const main = Scratch.course('all');
const book = new Scratch(scratchPath());
const texts = new Map<string, string>();
const [PHONE, PROJECTOR] = [
  { width: 360, height: 700 },
  { width: 1280, height: 720 },
];
/** The two longest pages are slow to load, so each keeps a tab of its own. */
const tabs = {};
let page;

async function visit(name: string) {
  if (!tabs[name]) await page.goto(pathToFileURL(book.path(name)).href);
  return tabs[name] ?? page;
}

beforeAll(async () => {
  // That page has tests of its own.
  jest.spyOn(play, 'playFiles').mockResolvedValue([[play.PLAY, '']]);
  const built = await inProcess(['book', '--out', book.root], { root: main.root });
  expect(built).toMatchObject({ status: 0, stderr: '' });
  const profile = await newProfile({ viewport: PHONE });
  page = await open(book.path('index.html'), book.root, { profile });
  for (const name of ['handout.html', 'specification.html'])
    tabs[name] = await open(book.path(name), book.root, { profile });
});

test('every page can be reached, fits a phone, and has no broken link or image', async () => {
  const top = `${pathToFileURL(book.root).href}/`;
  const [names, links, ids] = [new Set(['index.html']), new Set<string>(), new Set<string>()];
  for (const name of names) {
    if (name === 'play.html') continue;
    const page = await visit(name);
    const found = await page.evaluate(() => ({
      links: [...document.links].map(({ href }) => href).filter((href) => !href.endsWith('.svg')),
      ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
      text: document.body.textContent,
      faults: [
        ...[...document.images]
          .filter((image) => !image.naturalWidth || !image.alt)
          .map(({ src }) => src),
        ...(document.documentElement.scrollWidth > innerWidth ? ['too wide'] : []),
        ...(document.querySelector('details[open], .failed, .todo, .not-run')
          ? ['unfolded or red']
          : []),
      ],
    }));
    expect([name, ...found.faults]).toEqual([name]);
    texts.set(name, found.text);
    found.ids.forEach((id) => ids.add(`${name}#${id}`));
    for (const link of found.links.filter((link) => link.startsWith('file:'))) {
      links.add(link.replace(top, ''));
      names.add(link.replace(top, '').split('#')[0]);
    }
  }
  expect([...links].filter((link) => /(?<!^play.html)#/.test(link) && !ids.has(link))).toEqual([]);
  expect([...names].sort()).toEqual(
    readdirSync(book.root)
      .filter((name) => name.endsWith('.html'))
      .sort(),
  );
});

test('no page holds a model answer, but for lesson 01, which is typed along with', () => {
  const { exercises } = loadCourse(main.root);
  const all = [...texts.values()].join('\n');
  expect(all).toContain('Hint 3');
  const shown = exercises.filter(({ source }) => {
    const answer = main.read(source);
    return leaksIn(all, answer).length * 2 >= leaksIn(answer, answer).length;
  });
  expect(shown.map(({ id }) => id)).toEqual(['01-directions']);
});

test('a lesson has its feature beside it on a projector, and prints without hints or menus', async () => {
  await visit('06-loop.html');
  await page.setViewportSize(PROJECTOR);
  const [lesson, feature] = await Promise.all(
    [0, 1].map((n) => page.locator('article').nth(n).boundingBox()),
  );
  expect(feature?.y).toBe(lesson?.y);
  expect(await page.locator('#feature .grid svg').count()).toBeGreaterThan(5);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('nav:visible, #hints:visible').count()).toBe(0);
  await page.emulateMedia({ media: 'screen' });
});

test('one route can be printed, with or without its lessons', async () => {
  const page = tabs['specification.html'];
  const shown = (selector) => page.locator(`${selector}:visible`).allInnerTexts();
  expect(await shown('.lesson')).toEqual([]);
  expect(await shown('.feature')).toHaveLength(24);
  for (const label of ['short', 'with the lessons'])
    await page.locator('form').getByLabel(label).dispatchEvent('click');
  await page.emulateMedia({ media: 'print' });
  expect(await shown('.number')).toEqual(['03', '15', '17']);
  expect(await shown('.lesson h1')).toEqual(['03 Turns', '15 Edges', '17 Corners']);
});

test.each([
  ['a phone', 'screen', 360, 10],
  ['A4 paper', 'print', 673, 8],
])("on %s a figure's labels can be read, and no layout wraps", async (_, media, width, least) => {
  const page = tabs['handout.html'];
  await page.setViewportSize({ width, height: 700 });
  await page.emulateMedia({ media });
  const faults = await page.evaluate((least) => {
    // The smallest labels of a figure are 12 px at its full size.
    const small = [...document.images]
      .filter((image) => image.checkVisibility())
      .filter((image) => (12 * image.getBoundingClientRect().width) / image.naturalWidth < least);
    const blocks = [...document.querySelectorAll('.feature pre')];
    const heights = blocks.map(({ offsetHeight }) => offsetHeight);
    blocks.forEach(({ style }) => (style.whiteSpace = 'pre'));
    const wrapped = blocks.filter(({ offsetHeight }, n) => offsetHeight < heights[n]);
    blocks.forEach(({ style }) => (style.whiteSpace = ''));
    return [...small.map(({ src }) => src), ...wrapped.map(({ textContent }) => textContent)];
  }, least);
  expect(faults).toEqual([]);
});

test('on a projector nothing in a lesson, a hint or a feature needs sideways scrolling', async () => {
  const page = tabs['handout.html'];
  await page.emulateMedia({ media: 'screen' });
  await page.setViewportSize(PROJECTOR);
  const clipped = await page.evaluate(() => {
    document.querySelectorAll('details').forEach((fold) => (fold.open = true));
    return [...document.querySelectorAll('html, pre, .scrolls, .grid')]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
      .map(({ textContent }) => textContent.slice(0, 80));
  });
  expect(clipped).toEqual([]);
});

test.each(drawnOf(TRACKS))(
  'the $name page ends at the right answers',
  async ({ name, figures }) => {
    const page = await open(book.path(`${name}-steps.html`));
    await page.dispatchEvent('#last', 'click');
    expect(`${await page.innerText('#part1')} ${await page.innerText('#part2')}`).toBe(
      await solveSaved(figures()[0].text),
    );
  },
);

test('with an exercise still to do, the book and the reports show so', async () => {
  const kata = Scratch.course(['01', '02']);
  const [, second] = loadCourse(kata.root).exercises;
  kata.write(second.source, await starterIn(kata.root, second));
  // With an empty cache and no network, the page's packages cannot be installed.
  const env = { npm_config_offline: 'true', npm_config_cache: scratchPath() };
  expect(kata.node(['workshop/bin.js', 'book', '--out', 'reports/book'], { env })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('will lack play.html'),
  });
  expect(kata.read('reports/book/02-pipes.html')).not.toContain('play.html');
  const page = await open(kata.path('reports/book/index.html'), kata.root);
  const marks = (await page.locator('.result').allInnerTexts()).map(([mark]) => mark);
  expect(marks).toEqual(['✓', '○']);
  await page.click('text=Step through');
  expect(await page.innerText('.note')).toContain('Next: exercise 02-pipes');

  kata.write(
    'features/pipes/mine.feature',
    'Feature: A\nExample: B\nGiven the maze:\n"""\nS7\nLJ\n"""\n',
  );
  const npm = (script: string) =>
    kata.run('npm', ['run', script], { shell: process.platform === 'win32' });
  expect(npm('junit').status).toBe(1);
  for (const runner of ['cucumber', 'jest'])
    expect(kata.read(`reports/${runner}.xml`)).toMatch(/<testcase .*<failure/s);
  npm('report');
  expect(kata.read('reports/cucumber.html')).toContain('"mediaType":"image/svg+xml"');
});
