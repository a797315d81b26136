// The line at the top of the page.

import { messageOf } from '../../../shared/text';
import { find } from '../../../tracks/draw/pages/browser/dom';

let [latest, warning] = ['', ''];

/** Once given, a `lasting` warning follows all that is said. */
export function say(words = latest, lasting = warning): void {
  [latest, warning] = [words, lasting];
  find('#notice').textContent = `${latest} ${warning}`.trim();
}

export function complain(error: unknown): void {
  say(messageOf(error));
}

/** For a part of the page's address. One that names nothing is complained of, and passed over. */
export function linked<T>(words: string | null, lookUp: (words: string) => T): T | undefined {
  try {
    return words ? lookUp(words) : undefined;
  } catch (error) {
    complain(error);
    return undefined;
  }
}
