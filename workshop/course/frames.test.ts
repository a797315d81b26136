import { expect, test } from '@jest/globals';
import { framesOf } from './frames';
import { courseOf } from './toy';
import { beatsIn } from './walkthrough';

const [exercise] = courseOf({ sums: ['01-add'] }).exercises;
const feature = `Feature: Sums
  Scenario Outline: Adding <n>
    Then it is <n>
    Examples:
      | n |
      | 1 |
      | 2 |

  @tagged
  Example: Adding nothing
    Then it is 0

  Example: Passes anyway
    Then it is 0
`;
const play = (...headings: string[]) =>
  framesOf(exercise, beatsIn(headings.map((heading) => `### ${heading}`).join('\n')), {
    starter: '',
    answer: '',
    feature,
  });

test('a red lets in the feature as far as its row, and the last green lets in the rest', () => {
  const frames = play(
    ...['Adding 1', 'Adding 2', 'Adding nothing'].flatMap((title) => [`Red: ${title}`, 'Green: a']),
  );
  const lengths = frames.map(({ feature }) => feature.trimEnd().split('\n').length);
  expect(lengths).toEqual([6, 6, 7, 7, 11, 14]);
  expect(frames.map(({ scenarioLine }) => scenarioLine ?? 0)).toEqual([6, 0, 7, 0, 10, 0]);
});

test('a red that is not in the feature, such as a Jest test, comes after all of it', () => {
  const [red] = play('Red: add › is its own inverse', 'Green: a');
  expect(red).toMatchObject({ feature, scenarioLine: undefined });
});
