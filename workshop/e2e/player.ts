// Someone at play.html.

import type { Page } from 'playwright-core';

/** The verdict on one line, once no more of it is to come. */
export async function verdictOf(page: Page) {
  const status = page.locator('[role=status][aria-busy=false]');
  return (await status.innerText({ timeout: 60_000 })).replace(/\s+/g, ' ');
}

/** Pastes over all that is in the editor. */
export async function paste(page: Page, text: string) {
  await page.focus('.cm-content');
  await page.keyboard.press('ControlOrMeta+a');
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    document.querySelector('.cm-content').dispatchEvent(event);
  }, text);
}

export async function verdictOn(page: Page, text: string) {
  await paste(page, text);
  return verdictOf(page);
}

export async function goTo(page: Page, id: string) {
  await page.evaluate(
    (id) =>
      new Promise((arrived) => {
        addEventListener('hashchange', arrived, { once: true });
        location.hash = id;
      }),
    id,
  );
  return verdictOf(page);
}
