// What an assignment's pages have to lose, besides their quotes.

import { posix } from 'node:path';
import { sectionsOf } from '../../course/lesson';

const LINK = /(!?)\[((?:[^[\]]|\[[^\]]*\])*)\]\((?!\w+:|#)([^)#\s]+)[^)]*\)/g;

/** The third hint is the answer, line by line. */
export function firstHints(markdown: string): string {
  const third = sectionsOf(markdown).at(2);
  return third
    ? `${markdown.slice(0, markdown.indexOf(`## ${third.heading}`)).trimEnd()}\n`
    : markdown;
}

/** A link to something that is not among `paths` becomes its words, and a picture of it goes. */
export function withoutDeadLinks(page: string, markdown: string, paths: readonly string[]): string {
  return markdown.replace(LINK, (link, isPicture: string, words: string, target: string) => {
    const path = posix.join(posix.dirname(page), decodeURI(target)).replace(/\/$/, '');
    const isThere = paths.some((other) => `${other}/`.startsWith(`${path}/`));
    return isThere ? link : isPicture ? '' : words;
  });
}
