// Someone at play.html.

import type { Page } from 'playwright-core';

/** The verdict on one line, once no more of it is to come. */
export function verdictOf(page: Page) {
  return page.evaluate(async () => {
    const status = document.querySelector('[role=status]');
    while (status.ariaBusy === 'true')
      await new Promise((changed) => {
        const observer = new MutationObserver(() => changed(observer.disconnect()));
        observer.observe(status, { attributeFilter: ['aria-busy'] });
      });
    return status.textContent.replace(/\s+/g, ' ');
  });
}

/** Pastes over all that is in the editor. */
export function paste(page: Page, text: string) {
  return page.evaluate((text) => {
    const editor = document.querySelector<HTMLElement>('.cm-content');
    const modifier = /Mac/.test(navigator.platform) ? 'metaKey' : 'ctrlKey';
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    editor.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', [modifier]: true }));
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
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
