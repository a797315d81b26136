import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { inTemporaryFolder } from '../temporary';
import { BOTH_CHANGED, mergeFeature } from './feature-merge';

const example = (title: string, sum = '1') => `\n    Example: ${title}\n      Then it is ${sum}\n`;
const outline = (...rows: string[]) =>
  `\n    Scenario Outline: Rows\n      Then it is <n>\n\n      Examples:\n${['n', ...rows].map((row) => `        | ${row} |\n`).join('')}`;
const rule = (name: string, ...examples: string[]) => `\n  Rule: ${name}\n${examples.join('')}`;
const feature = (...parts: string[]) => `Feature: Sums\n  They add up.\n${parts.join('')}`;

function mergeLines(...texts: string[]) {
  return inTemporaryFolder((cwd) => {
    texts.forEach((text, index) => writeFileSync(`${cwd}/${index}`, text));
    const { status, stdout } = spawnSync('git', ['merge-file', '-p', '0', '1', '2'], { cwd });
    return status === 0 ? String(stdout) : undefined;
  });
}

const [a, b, mine, added] = ['A', 'B', 'Mine', 'New'].map((title) => example(title));
const mendedA = example('A', '2');
const ownRule = rule('Own', '\n    Background:\n      Given my sum\n', mine);

test.each([
  ['both add an example at the end', [a, mine], [a], [a, added], [a, added, mine]],
  ['the example above theirs is mended', [a, mine], [a], [mendedA], [mendedA, mine]],
  ['they leave no blank line', [a, mine.slice(1), '\n\n'], [a], [mendedA], [mendedA, mine]],
  [
    'theirs keeps the title that they copied',
    [a, example('A', '7')],
    [a],
    [mendedA],
    [mendedA, example('A', '7')],
  ],
  [
    'theirs has a comment and a tag',
    [a, '\n    # Why\n    @mine', mine],
    [a],
    [mendedA],
    [mendedA, '\n    # Why\n    @mine', mine],
  ],
  [
    'theirs is under the first of two Rules',
    [rule('One', a, mine), rule('Two', b)],
    [rule('One', a), rule('Two', b)],
    [rule('One', mendedA, added), rule('Two', b)],
    [rule('One', mendedA, added, mine), rule('Two', b)],
  ],
  [
    'they add a Rule with a Background',
    [rule('One', a), ownRule],
    [rule('One', a)],
    [rule('One', mendedA, added)],
    [rule('One', mendedA, added), ownRule],
  ],
  [
    'the course renames their Rule',
    [rule('One', a, mine)],
    [rule('One', a)],
    [rule('First', mendedA)],
    [rule('First', mendedA), rule('One', mine)],
  ],
  [
    'they add a row below a mended one',
    [outline('1', '2', '9')],
    [outline('1', '2')],
    [outline('1', '3')],
    [outline('1', '3'), outline('9')],
  ],
  [
    'they also edit an example that the course leaves alone',
    [example('B', '5'), a, mine],
    [b, a],
    [b, mendedA],
    [example('B', '5'), mendedA, mine],
  ],
  [
    'they edit the last example, and the course adds one',
    [example('A', '5')],
    [a],
    [a, added],
    [example('A', '5'), added],
  ],
  [
    'they have copied the mend in already',
    [mendedA, mine, added],
    [a],
    [mendedA, added],
    [mendedA, added, mine],
  ],
  [
    'both change one example',
    [example('A', '5')],
    [a],
    [mendedA],
    [mendedA, `\n    ${BOTH_CHANGED}`, example('A', '5')],
  ],
])('both run when %s', (_, mine, before, after, merged) => {
  expect(mergeFeature([feature(...mine), feature(...before), feature(...after)], mergeLines)).toBe(
    feature(...merged),
  );
});

test.each([
  ['the description collides', feature(a).replace('add up', 'are mine')],
  ['theirs cannot be read', feature(a, '      """\n')],
  ['theirs is empty', ''],
])('nothing is merged when %s', (_, mine) => {
  const after = feature(a).replace('add up', 'are mended');
  expect(mergeFeature([mine, feature(a), after], mergeLines)).toBeUndefined();
});
