import { describe, expect, test } from '@jest/globals';
import { courseOf } from '../../course/toy';
import { legend, sampleSteps } from './samples';
import { blankSheet, flawIn } from './sheet';

describe('a blank sheet', () => {
  const [exercise] = courseOf({ pipes: ['01-directions'] }).exercises;
  const feature = [
    'Feature: Loops',
    '  A loop comes home.',
    '',
    '  Background:',
    '    Given the worked maze',
    '',
    '  Rule: Loops close',
    '    Example: The secret',
    '      Then it closes',
  ].join('\r\n');
  const phrase = (text: string, values: Record<string, string> = {}, ...argument: string[]) => ({
    definition: text.split(' ').slice(0, 3).join(' '),
    text,
    values: Object.entries(values).map(([type, is]) => ({
      type,
      start: text.indexOf(is),
      text: is,
    })),
    argument,
    isDocString: argument.length > 0 && !argument[0].startsWith('|'),
  });
  const sheet = blankSheet(exercise, feature, [
    phrase('Then it reaches (2, -5) heading east', { position: '(2, -5)', direction: 'east' }),
    phrase('Given the maze:', {}, 'S7', 'LJ'),
    phrase('Given the maze:', {}, 'S-7', 'L-J'),
    phrase('Then it reaches (0, 0) heading west', { position: '(0, 0)', direction: 'west' }),
    phrase(
      'Then the ways are:',
      {},
      '| way         | top |',
      '| Clockwise90 | 587 |',
      '| NoOp | 1 |',
    ),
    phrase('Then the picture is:', {}, 'F7', 'LJ'),
    phrase('Then the ids are 7', { ids: '7' }),
    phrase('Then the ids are 7 and 8', { ids: '7 and 8' }),
  ]);
  const steps = sheet.slice(sheet.indexOf('#     Given the maze:'), sheet.indexOf('#\n# In place'));

  test('lists each step once, Givens first, and gives no answer away', () => {
    expect(steps.split('\n')).toEqual([
      '#     Given the maze:',
      '#       """',
      '#       S7',
      '#       LJ',
      '#       """',
      '#     Then it reaches (__, __) heading <direction>',
      '#     Then the ways are:',
      '#       | way         | top |',
      '#       | Clockwise90 | __  |',
      '#       …',
      '#     Then the picture is:',
      '#       """',
      '#       F7',
      '#       …',
      '#       """',
      '#     Then the ids are __',
      '',
    ]);
  });

  test('says what a named blank can be', () => {
    expect(sheet).toContain('#     <direction>  east / west\nFeature:');
  });

  test('lists the words of a type that the feature does not use', () => {
    const values = [{ type: 'turn', text: 'right', words: ['right', 'left'] }];
    expect(legend([{ values }])).toEqual(['<turn>  left / right']);
  });

  test('shows an expected grid as far as its first numbers', () => {
    const lines = sampleSteps([phrase('Then it is:', {}, '. . .', '. 1 0', '. 2 1')]);
    expect(lines.slice(2, -1)).toEqual(['  . . .', '  . __ __', '  …']);
  });

  test("keeps the feature's description, Background and Rules, and no example", () => {
    expect(sheet.slice(sheet.indexOf('Feature:')).split('\n').slice(1)).toEqual([
      '  A loop comes home.',
      '',
      '  Background:',
      '    Given the worked maze',
      '',
      '  Rule: Loops close',
      '',
    ]);
  });

  test('has no examples until one is written', () => {
    expect(flawIn('f', sheet)).toMatchObject({
      isBlank: true,
      reason: expect.stringContaining('f has no examples yet'),
    });
    expect(flawIn('f', `${sheet}Example: A\nThen it reaches (1, 1)`)).toBeUndefined();
  });
});

test.each([
  ['', 'f is empty'],
  ['Feature: F\nExample: A\nGiven a\nWhen b\nAnd c', 'f:2: "A" has no Then'],
  ['Feature: F\nExample: A\nThen a\nExample: B', 'f:4: "B" has no Then'],
  ['Feature: F\nRule: R\nExample A\nGiven a\nThen b', 'f:5: this step is in no example: Then b'],
  ['Feature: F\nRule: R\nThen a\nRule: S\nExample: A\nThen b', 'f:3: this step is in no example'],
  ['Feature: F\nScenario Outline: A\nThen <a>\nExamples:\n| a |', 'f:2: "A" has no rows'],
  ['Feature: F\nExample: A\nGiven a\nthen b', 'f:4: Cucumber cannot read this line: then b'],
  ['Feature: F\nExample: A\nThen a\n"""\nS7\n', 'Cucumber cannot read the end of the file'],
  ['Feature: F\nExample: A\nThen at (__, 1)', 'f:2: "A" still has a blank to fill in: __'],
  ['Feature: F\nExample: A\nThen go <turn>', 'still has a blank to fill in: <turn>'],
  ['Feature: F\nExample: A\nThen a:\n| top |\n| __ |', 'still has a blank to fill in: __'],
  ['Feature: F\nExample: A\nThen a:\n"""\nS7\n…\n"""', 'still has a blank to fill in: …'],
])('%j is refused: %s', (text, reason) => {
  expect(flawIn('f', text)).toEqual({
    kind: 'unreadable',
    reason: expect.stringContaining(reason),
  });
});

test('a sheet may be saved as Notepad saves it', () => {
  expect(flawIn('f', '\uFEFF# Help\r\nFeature: F\r\nExample: A\r\nThen a')).toBeUndefined();
});
