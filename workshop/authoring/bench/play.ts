// From an edit in play.html to the scenarios' verdict, beside `npx cucumber-js` on that feature.

import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Exercise, loadCourse } from '../../course/course';
import { cleanInstall } from '../../launcher/npm';
import { temporaryFolder } from '../../shared/temporary';
import { browserPath } from './chromium';
import { CUCUMBER, freshCode, KATA, ROUNDS, runNode, runNpm, THINKING_MS } from './programs';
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

export async function play(root: string): Promise<Table> {
  const [book, tests] = [temporaryFolder(), join(root, 'workshop', 'e2e')];
  runNode([KATA, 'book', '--out', book], { cwd: root });
  cleanInstall(tests, ['--silent', '--prefer-offline']);
  const { chromium } = createRequire(join(tests, 'package.json'))('playwright-core');
  const browser = await chromium.launch({ executablePath: browserPath() });
  const samples = loadCourse(root).exercises.filter(({ number }) => SAMPLES.includes(number));
  const rows: Row[] = [];
  try {
    for (const exercise of samples) {
      const page: Page = await browser.newPage();
      await page.goto(`${pathToFileURL(join(book, 'play.html'))}#${exercise.id}`);
      rows.push(...(await race(root, page, exercise)));
    }
  } finally {
    await browser.close();
  }
  const ratio = `times as fast (at least ${LEAST_RATIO})`;
  return { columns: ['exercise', 'edit', 'the page', '`npx cucumber-js`', ratio], rows };
}

async function race(root: string, page: Page, exercise: Exercise): Promise<Row[]> {
  const edits = ['red', 'green'];
  const times: Record<string, number[]> = { red: [], green: [], plain: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of edits) {
      await sleep(THINKING_MS);
      await page.focus('.cm-content');
      await page.keyboard.press('ControlOrMeta+a');
      times[name].push(
        await page.evaluate(timedPaste(freshCode(root, exercise, name === 'green'))),
      );
    }
    await sleep(THINKING_MS);
    times.plain.push(runNpm([...CUCUMBER, exercise.feature], root).milliseconds);
  }
  return edits.map((name) => {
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
