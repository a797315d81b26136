import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { BrowserContext, Page } from 'playwright-core';
import { ROOT } from '../../../shared/files';
import { generate } from '../../generate/generate';
import { newProfile, open } from '../../../e2e/browser';
import { inProcess } from '../../../e2e/in-process';
import '../../../e2e/kept-children';
import { Scratch, scratchPath } from '../../../e2e/scratch';

let profile: BrowserContext;

beforeAll(async () => {
  profile = await newProfile({ reducedMotion: 'reduce' });
});
afterEach(() => Promise.all(profile.pages().map((page) => page.close())));

async function drawn(input: string, name: string) {
  const { stderr } = await inProcess(['draw', '-', '--out', scratchPath(name)], { input });
  expect(stderr).toBe('');
  return open(scratchPath(name), undefined, { profile });
}

const read = (page: Page, ...ids: string[]) =>
  Promise.all(ids.map((id) => page.textContent(`#${id}`)));

test('the maze page steps through each turn, with the tracer and the running area', async () => {
  const page = await drawn('F-7\n|.|\nLSJ\n', 'maze.html');
  const steps = [];
  for (let step = 0; step < 9; step++) {
    await page.keyboard.press('ArrowRight');
    steps.push(await read(page, 'caption', 'area', 'turns'));
  }
  expect(steps.map(([, area]) => area)).toEqual(['0', '0', '−1', '−1', '−1', '−1', '1', '1', '1']);
  expect(steps[1]).toEqual([
    'Into (0, 2) heading west: a right turn. The tracer stays.',
    '0',
    '1 − 0 = 1',
  ]);
  expect(steps[6][0]).toContain('The tracer moves south (adding 2).');
  expect(await read(page, 'part1', 'part2')).toEqual(['4', '1']);
  expect(steps[8][0]).toMatch(/8\s÷\s2 =\s4\./);

  await page.keyboard.press('ArrowLeft');
  await page.click('#back');
  expect(await read(page, 'position', 'part2')).toEqual(['7 / 9', '?']);
  expect(await page.getAttribute('#whole .tracer', 'transform')).toBe('translate(20 20)');
  expect(await page.getAttribute('#whole .walker', 'transform')).toBe(
    'translate(25 20) rotate(-270)',
  );
  expect(await page.getAttribute('#near .last-moves', 'd')).toBe('M20 10L20 20');

  await page.focus('#back');
  await page.keyboard.press('Space');
  expect(await read(page, 'position', 'play')).toEqual(['6 / 9', 'Play']);
});

test('on a phone the controls hold still, and after a click Space still plays', async () => {
  const page = await drawn(generate('pipes', { seed: 5, size: 16 }).text, 'maze.html');
  await page.setViewportSize({ width: 390, height: 700 });
  const places = () =>
    page.$$eval('footer > *', (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  await page.click('#first');
  const before = await places();
  await page.keyboard.press('Space');
  expect(await read(page, 'play')).toEqual(['Pause']);
  expect(await places()).toEqual(before);
  await page.keyboard.press('End');
  expect(await places()).toEqual(before);
});

test('a maze of real size plays, pauses and scrubs to the right answers', async () => {
  const { text, part1, part2 } = generate('pipes', { seed: 5 });
  const page = await drawn(text, 'maze.html');
  expect(await page.inputValue('#speed')).toBe('1');
  expect((await page.locator('#stage .tracer').boundingBox()).width).toBeGreaterThan(20);
  for (let press = 0; press < 5; press++) await page.keyboard.press('+');
  await page.keyboard.press('Space');
  await page.waitForFunction('scrub.value > 50');
  await page.keyboard.press('Space');
  const paused = await read(page, 'position', 'play');
  await page.waitForTimeout(200);
  expect(await read(page, 'position', 'play')).toEqual([paused[0], 'Play']);

  await page.fill('#scrub', '900');
  const forwards = await page.innerHTML('#whole');
  await page.keyboard.press('End');
  expect(await read(page, 'part1', 'part2')).toEqual([part1, part2]);
  await page.fill('#scrub', '900');
  const shapes = (svg: string) => svg.match(/ d="[^"]+"/g);
  expect(shapes(await page.innerHTML('#whole'))).toEqual(shapes(forwards));
});

test('the jigsaw page lays each tile by its constraint, drops the borders and finds the monsters', async () => {
  const page = await drawn(
    new Scratch(ROOT).read('features/jigsaw/worked-jigsaw.txt'),
    'jigsaw.html',
  );
  const captions: string[] = [];
  for (let step = 1; step <= 9; step++) {
    await page.keyboard.press('PageDown');
    expect(await page.locator('.piece:visible').count()).toBe(step);
    captions.push(await page.innerText('#caption'));
  }
  expect(captions[0]).toMatch(/The top needs an outer edge.*Tile 1951 fits in 2 ways/s);
  expect(captions[4]).toMatch(
    /top needs hash\s(9|210), to meet tile\s(2311|2729).*Tile 1427 fits/s,
  );

  await page.click('#next');
  expect(await read(page, 'part1')).toEqual([String(1951 * 3079 * 2971 * 1213)]);
  await page.click('#next');
  await page.waitForFunction('getComputedStyle(document.querySelector(".border")).opacity === "0"');
  expect(await page.locator('.monster:visible').count()).toBe(0);
  // Playing would linger on each of these two steps.
  for (let step = 0; step < 2; step++) await page.keyboard.press('PageDown');
  await page.selectOption('#speed', '1000');
  await page.click('#play');
  await page.waitForSelector('#play:text-is("Play")');
  expect(await page.locator('.monster:visible').count()).toBe(2);
  const ending = await page.innerText('#caption');
  expect(ending).toMatch(/1951 × \d+ × \d+ × 1213 =\s21648629654167\./);
  const [all, inMonsters, rest] = /(\d+)\s−\s(\d+) =\s(\d+)\.$/.exec(ending).slice(1).map(Number);
  expect([all - inMonsters, inMonsters, String(rest)]).toEqual([
    rest,
    30,
    await page.innerText('#part2'),
  ]);
});

test('a jigsaw of real size ends at the right answers', async () => {
  const { text, part1, part2 } = generate('jigsaw', { seed: 5, kinds: ['rectangle', 'large-ids'] });
  const page = await drawn(text, 'jigsaw.html');
  await page.keyboard.press('End');
  expect(await read(page, 'part1', 'part2')).toEqual([part1, part2]);
});

test('a picture is well-formed SVG, and follows a dark screen', async () => {
  const page = await drawn('S7\nLJ\n', 'maze.svg');
  const paper = () => page.evaluate('getComputedStyle(document.querySelector("rect")).fill');
  expect(await page.locator('parsererror').count()).toBe(0);
  expect(await paper()).toBe('rgb(255, 255, 255)');
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await paper()).toBe('rgb(18, 23, 31)');
});
