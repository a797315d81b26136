// The steps that a hunt offers. They show each step's shape, and leave its values to the hunter:
// the feature's own values are the ones that catch the mistakes.

import { Step } from '../../course/verdict';
import type { Phrase, StepValue } from '../../specs/cucumber/phrases';
import { asTyped } from '../../specs/failure-view';
import { indent } from '../../shared/text';

export const KEYWORDS = ['Given', 'When', 'Then'];

/** What a sample leaves to be filled in: a number, a named value, or the rest of a grid or table. */
export const BLANK = /(?<![^\s(|])__(?![^\s,):|])|<[a-z]+>|^…$/m;

const NUMBER = /(?<![^\s(])-?\d+(?![^\s,)])/g;
const NUMBER_CELL = /(?<=\| )-?\d+ +(?=\|)/g;
const LEGEND_WIDTH = 64;

/** The lines of the first use of each step, which is the plainest, with Givens first. */
export function sampleSteps(phrases: readonly Phrase[]): string[] {
  const rank = ({ text }: Phrase): number => KEYWORDS.indexOf(text.split(' ')[0]);
  return phrases
    .filter((use) => use === phrases.find(({ definition }) => definition === use.definition))
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((use) => [withBlanks(use), ...below(use).map((line) => indent(line, 2))]);
}

/** The lines of one example's steps, with a blank for each value, grid and row of a table. */
export function templateOf(steps: readonly Phrase[]): string[] {
  const shapes = steps.map((use) => {
    // A table's first row names its columns, and a doc string's may be a heading, which ends in a colon.
    const heading = use.argument
      .slice(0, 1)
      .filter((row) => !use.isDocString || row.endsWith(':'))
      .map((row) => withoutNumbers(row).replace(/\d+:/g, '__:'));
    const rows = use.isDocString
      ? ['"""', ...heading, '…', '"""']
      : heading.flatMap((row) => [row, '…']);
    return [withBlanks(use), ...rows.map((line) => indent(line, 2))].join('\n');
  });
  return [...new Set(shapes)].flatMap((shape) => shape.split('\n'));
}

/** An example as it could be typed, with nothing left out. */
export function writtenOut(title: string, steps: readonly Step[]): string[] {
  const body = steps.flatMap(asTyped);
  return [`Example: ${title}`, ...body.map((line) => indent(line, 2))];
}

/** A line for each named blank, with some of the values that it can take. */
export function legend(phrases: readonly Phrase[]): string[] {
  const named = phrases.flatMap(({ values }) => values).filter((value) => !isNumeric(value));
  return [...new Set(named.map(({ type }) => type))].map((wanted) => {
    const values = named.filter(({ type }) => type === wanted);
    const { words = [] } = values[0];
    const texts = [...new Set(values.map(({ text }) => text))].filter(
      (text) => !words.includes(text),
    );
    // Free text may be a whole example, so one has to do.
    const fits = (count: number): boolean =>
      wanted !== 'string' &&
      [...words, ...texts.slice(0, count)].join(' / ').length <= LEGEND_WIDTH;
    // Sorted, because in the feature's order two lists could pair up into answers.
    const some = [...words, ...texts.filter((_, n) => n === 0 || fits(n + 1))].sort();
    return `<${wanted}>  ${some.join(' / ')}`;
  });
}

function withBlanks({ text, values }: Phrase): string {
  return values.reduceRight((line, value) => {
    const blank = isNumeric(value) ? value.text.replace(NUMBER, '__') : `<${value.type}>`;
    return line.slice(0, value.start) + blank + line.slice(value.start + value.text.length);
  }, text);
}

function isNumeric({ text }: StepValue): boolean {
  return /^[(-]*\d/.test(text);
}

/** A grid or table that sets the scene is shown whole. Of an expected one, only the start is. */
function below({ text, argument, isDocString }: Phrase): string[] {
  const isAnswer = text.startsWith('Then') && argument.length > 0;
  const two = argument.slice(0, 2).map(withoutNumbers);
  // A second row of a grid is there only to show how numbers are spaced.
  const start =
    !isDocString || two.findIndex((row) => BLANK.test(row)) === 1 ? two : two.slice(0, 1);
  const lines = isAnswer
    ? [...start, ...(isDocString || argument.length > 2 ? ['…'] : [])]
    : argument;
  return isDocString ? ['"""', ...lines, '"""'] : [...lines];
}

function withoutNumbers(line: string): string {
  return line.replace(NUMBER_CELL, (cell) => '__ '.padEnd(cell.length)).replace(NUMBER, '__');
}
