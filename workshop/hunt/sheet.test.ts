import { describe, expect, test } from '@jest/globals';
import { loadCourse } from '../course/course';
import { ROOT } from '../files';
import { blankSheet, checkSheet } from './sheet';

describe('a blank sheet', () => {
  const [exercise] = loadCourse(ROOT).exercises;
  const maze = (...argument: string[]) => ({
    definition: 'maze',
    text: 'Given the maze:',
    argument,
    isDocString: true,
  });
  const length = (cells: number) => ({
    definition: 'length',
    text: `Then the loop is ${cells} cells long`,
    argument: [],
    isDocString: false,
  });
  const phrases = [length(4), maze('S-7', 'L-J'), maze(''), maze('S7', 'LJ'), length(6)];
  const sheet = blankSheet(exercise, ['Loops close'], phrases);
  const steps = sheet.slice(sheet.indexOf('#     Given the maze:'), sheet.indexOf('Feature:'));

  test('lists each step once, with its smallest grid, Givens first', () => {
    expect(steps.split('\n')).toEqual([
      '#     Given the maze:',
      '#       """',
      '#       S7',
      '#       LJ',
      '#       """',
      '#     Then the loop is 4 cells long',
      '',
    ]);
  });

  test('has no examples until its steps are copied under one', () => {
    expect(() => checkSheet('f', sheet)).toThrow('f has no examples yet');
    expect(() => checkSheet('f', `${sheet}Example: A\n${steps.replace(/^#/gm, '')}`)).not.toThrow();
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
])('%j is refused: %s', (text, reason) => {
  expect(() => checkSheet('f', text)).toThrow(reason);
});

test('a sheet may be saved as Notepad saves it', () => {
  expect(() => checkSheet('f', '\uFEFF# Help\r\nFeature: F\r\nExample: A\r\nThen a')).not.toThrow();
});
