// From an edit in play.html to the scenarios' verdict, beside `npx cucumber-js` on that feature.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Exercise, loadCourse } from '../../course/course';
import { applyEdits, mistakesOf } from '../../course/mistakes';
import { cleanInstall } from '../../launcher/npm';
import { ROOT } from '../../shared/files';
import { browserPath } from './chromium';
import { npmScript, runNode } from './programs';
import { duration, median, Row, Table } from './table';

/** What is used of Playwright, which only the tool's tests install. */
interface Page {
  goto(address: string): Promise<unknown>;
  focus(selector: string): Promise<void>;
  evaluate(script: string): Promise<number>;
  keyboard: { press(key: string): Promise<void> };
}

const SAMPLES = ['03', '15'];
const LEAST_RATIO = 10;
const ROUNDS = 5;
const THINKING_MS = 3000;

export async function play(folder: string): Promise<Table> {
  const [book, tests] = [join(folder, 'book'), join(ROOT, 'workshop', 'e2e')];
  runNode([join('workshop', 'bin.js'), 'book', '--out', book], { cwd: ROOT });
  cleanInstall(tests, ['--silent', '--prefer-offline']);
  const { chromium } = createRequire(join(tests, 'package.json'))('playwright-core');
  const browser = await chromium.launch({ executablePath: browserPath() });
  const rows: Row[] = [];
  try {
    for (const exercise of loadCourse(ROOT).exercises.filter(({ number }) =>
      SAMPLES.includes(number),
    )) {
      const page: Page = await browser.newPage();
      await page.goto(`${pathToFileURL(join(book, 'play.html'))}#${exercise.id}`);
      rows.push(...(await race(page, exercise)));
    }
  } finally {
    await browser.close();
  }
  const columns = [
    'exercise',
    'edit',
    'the page',
    '`npx cucumber-js`',
    `times as fast (at least ${LEAST_RATIO})`,
  ];
  return { columns, rows };
}

async function race(page: Page, exercise: Exercise): Promise<Row[]> {
  const answer = readFileSync(join(ROOT, exercise.source), 'utf8');
  const edits = { red: applyEdits(answer, mistakesOf(ROOT, exercise)[0].edits), green: answer };
  const times: Record<string, number[]> = { red: [], green: [], plain: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, text] of Object.entries(edits)) {
      await sleep(THINKING_MS);
      await page.focus('.cm-content');
      await page.keyboard.press('ControlOrMeta+a');
      times[name].push(await page.evaluate(timedPaste(`${text}// ${Math.random()}\n`)));
    }
    await sleep(THINKING_MS);
    const args = [npmScript(), 'exec', '--no', '--', 'cucumber-js', exercise.feature];
    times.plain.push(runNode(args, { cwd: ROOT }).milliseconds);
  }
  return Object.keys(edits).map((name) => {
    const [ours, plain] = [median(times[name]), median(times.plain)];
    const cells = [exercise.id, name, duration(ours), duration(plain), (plain / ours).toFixed(1)];
    return { cells, isMet: plain / ours >= LEAST_RATIO };
  });
}

/** A script for the page, which gives the time until the verdict's text is replaced. */
function timedPaste(text: string): string {
  return `new Promise((done) => {
    const [began, clipboardData] = [performance.now(), new DataTransfer()];
    new MutationObserver(() => done(performance.now() - began))
      .observe(document.querySelector('[role=status]'), { childList: true });
    clipboardData.setData('text/plain', ${JSON.stringify(text)});
    document.querySelector('.cm-content').dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  })`;
}
