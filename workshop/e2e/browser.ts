import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe', 'msedge.exe'];

function browserPath() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(
    existsSync,
  );
  const path = process.env.KATA_BROWSER || found;
  if (path) return path;
  throw new Error('These tests need Chromium or Chrome: put it on the PATH, or set KATA_BROWSER.');
}

let browser: Browser;
const complaints: string[] = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: browserPath() });
});
afterEach(() => expect(complaints.splice(0)).toEqual([]));
afterAll(() => browser?.close());

/** Opens a file. A console error, or a request for anything but a file within `allowed`, fails the test. */
export async function open(path: string, allowed = path) {
  const page = await browser.newPage({ offline: true });
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('request', (request) => {
    if (!request.url().startsWith(pathToFileURL(allowed).href)) complaints.push(request.url());
  });
  await page.goto(pathToFileURL(path).href);
  return page;
}
