// What the step definitions and their parameter types say about how a step may be worded.

import { distance } from 'fastest-levenshtein';

/** The regular expression of each parameter type, by its name. */
export type ParameterTypes = ReadonlyMap<string, string>;

const PARAMETER = /\{(\w*)\}/g;
const LITERAL_VALUE = /"[^"]*"|\([-\d, ]+\)|(?<!\w)-?\d+/g;
/** The share of its characters in which a wording may differ, and still be offered. */
const MOST_DIFFERENT = 0.5;
const CLOSE_SECOND = 0.1;

/** The words that a parameter type offers as alternatives, such as `left|right`. */
export function wordsOf(source = ''): string[] {
  const words = /[a-z]\w+(?:\|[a-z]\w+)+/i.exec(source)?.[0].split('|') ?? [];
  return words.filter((word) => new RegExp(`^(?:${source})$`).test(word));
}

/** Offers the Cucumber expression that is nearest to an undefined step, and any close second. */
export function didYouMean(
  text: string,
  expressions: readonly string[],
  types: ParameterTypes,
): string | undefined {
  const offers = expressions
    .map((expression) => ({ expression, difference: differenceOf(text, expression, types) }))
    .filter(({ difference }) => difference <= MOST_DIFFERENT)
    .sort((a, b) => a.difference - b.difference)
    .filter(({ difference }, n, [best]) => n < 2 && difference - best.difference <= CLOSE_SECOND)
    .map(({ expression }) => expression);
  if (offers.length === 0) return undefined;
  const notes = [...new Set(offers.flatMap(namesIn))].flatMap((name) => {
    const words = wordsOf(types.get(name));
    if (words.length > 0) return `  {${name}} takes ${words.join(', ')}`;
    const isQuoted = name === 'string' || types.get(name)?.startsWith('"');
    return isQuoted ? `  {${name}} goes in double quotes` : [];
  });
  return [`Did you mean: ${offers.join('\n          or: ')}`, ...notes].join('\n');
}

/** From 0 to 1, with each value and each parameter counted as one and the same character. */
function differenceOf(text: string, expression: string, types: ParameterTypes): number {
  const words = namesIn(expression).flatMap((name) => wordsOf(types.get(name)));
  const typed = text
    .replace(LITERAL_VALUE, '_')
    .replace(/\w+/g, (word) => (words.includes(word) ? '_' : word));
  const defined = expression.replace(PARAMETER, '_').replace(/\(\w+\)|\/\w+/g, '');
  return distance(typed, defined) / Math.max(typed.length, defined.length);
}

function namesIn(expression: string): string[] {
  return [...expression.matchAll(PARAMETER)].map(([, name]) => name);
}
