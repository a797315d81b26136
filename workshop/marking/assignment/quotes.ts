// Finds where the files of an assignment quote an answer, and takes the quotes out of its pages.

import MarkdownIt from 'markdown-it';
import { Exercise } from '../../course/course';
import { expressionsOf, quotedIn } from './leaks';

/** The expressions that would give some of an exercise's answer away. */
export interface Secret {
  readonly exercise: Exercise;
  readonly expressions: readonly string[];
}

export interface Quote {
  readonly path: string;
  readonly exercise: Exercise;
  readonly expressions: readonly string[];
  /** Whether it has so many of them that it is no chance. */
  readonly isCopy: boolean;
}

const LEFT_OUT =
  '(Something that quotes an answer is left out here, because this is an assignment.)';

/** Such as `numberedLines(text)`, which is also how a lesson or a spec names a function. */
const PLAIN_CALL = /^(?=.{0,40}$)[\w.]+\([\w., ]*\)$/;

/** `handedOut` is the code that students get anyway: starters, and the answers off the route. */
export function secretOf(exercise: Exercise, answer: string, handedOut: string): Secret {
  const all = expressionsOf(answer).filter((expression) => !PLAIN_CALL.test(expression));
  const known = quotedIn(handedOut, all);
  return { exercise, expressions: all.filter((expression) => !known.includes(expression)) };
}

/** A page less each paragraph, list, table or block of code that has one of `expressions`. */
export function withoutQuotes(markdown: string, expressions: readonly string[]): string {
  const lines = markdown.split('\n');
  const blocks = new MarkdownIt({ html: true })
    .parse(markdown, {})
    .flatMap(({ level, map }) => (level === 0 && map ? [map] : []));
  for (const [start, end] of blocks.toReversed()) {
    if (quotedIn(lines.slice(start, end).join('\n'), expressions).length > 0)
      lines.splice(start, end - start, LEFT_OUT, ...(lines[end - 1] === '' ? [''] : []));
  }
  return lines.join('\n');
}

export function quotesIn(path: string, text: string, secrets: readonly Secret[]): Quote[] {
  return secrets.flatMap(({ exercise, expressions: all }) => {
    const expressions = quotedIn(text, all);
    const isCopy = expressions.length > Math.max(1, all.length / 2);
    return expressions.length > 0 ? [{ path, exercise, expressions, isCopy }] : [];
  });
}
