import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { Browser, BrowserContext, chromium } from 'playwright-core';
import { browserPath } from '../authoring/bench/chromium';

/** No page lives long enough to repay a process of its own. */
const THRIFTY = ['--disable-gpu', '--process-per-site', '--renderer-process-limit=1'];

let browser: Browser;
const complaints: string[] = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: browserPath(), args: THRIFTY });
});
afterEach(() => expect(complaints.splice(0)).toEqual([]));
afterAll(() => browser?.close());

/** What the pages of one browser share, such as its storage. */
export function newProfile(options = {}) {
  return browser.newContext({ offline: true, viewport: { width: 1280, height: 720 }, ...options });
}

/** Opens a file. A console error, or a request for anything but a file within `allowed`, fails the test. */
export async function open(
  path: string,
  allowed = path,
  { profile, ending = '' }: { profile?: BrowserContext; ending?: string } = {},
) {
  const page = await (profile ?? (await newProfile())).newPage();
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('request', (request) => {
    const isOwn =
      /^(blob|data):/.test(request.url()) || request.url().startsWith(pathToFileURL(allowed).href);
    if (!isOwn) complaints.push(request.url());
  });
  await page.goto(pathToFileURL(path).href + ending);
  return page;
}
