import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { ROOT } from '../../shared/files';
import { migrate } from './migrate';
import { WORDINGS_FILE } from './wordings';

type Tree = Record<string, string>;

const table = readFileSync(`${ROOT}/${WORDINGS_FILE}`, 'utf8');
const mapOf = (tree: Tree) => new Map(Object.entries(tree));

function migrated({ own = {}, displaced = {}, course = {}, past = {} }: Record<string, Tree>) {
  const given = { [WORDINGS_FILE]: table, ...course };
  const history = { course: mapOf(given), past: [mapOf(past)], isTaken: () => false };
  const { written, rescued } = migrate(mapOf({ ...given, ...own }), mapOf(displaced), history);
  const again = migrate(new Map([...mapOf({ ...given, ...own }), ...written]), new Map(), history);
  expect(again.written).toEqual(new Map());
  return { files: Object.fromEntries(written), rescued };
}

const lines = (...all: string[]) => `${all.join('\n')}\n`;
const scenario = (...steps: string[]) => lines('Feature: F', 'Example: E', ...steps);

describe('wordings', () => {
  const HUNT = 'hunts/a.feature';
  const reworded = (text: string, own = {}) =>
    migrated({ own: { [HUNT]: text, ...own } }).files[HUNT];

  test('a line that goes hands its keyword on, and its values to a later line', () => {
    const steps = ['Given the edge "#.."', 'When the edge is hashed', 'Then the hash is 4'];
    expect(
      reworded(
        scenario(...steps, 'When the image is turned', 'And the row is scanned', 'And I wait'),
      ),
    ).toBe(
      scenario('Then the edge "#.." has the hash 4', 'When the image is turned', 'And I wait'),
    );
  });

  test('the loop is traced once for each maze, before a step reads it', () => {
    const [maze, read] = ['Given the maze:', 'Then the loop runs clockwise'];
    const traced = 'When the loop is traced';
    expect(reworded(scenario(maze, read, "And the loop's winding is -4", maze, read))).toBe(
      scenario(maze, traced, read, "And the loop's winding is -4", maze, traced, read),
    );
  });

  test('but not after a step of their own that sets it', () => {
    const own = { 'features/a.ts': "Given('my loop', function () { this.loop = []; });" };
    expect(
      reworded(scenario('Given my loop', 'Then the loop is 0 cells long'), own),
    ).toBeUndefined();
  });

  test('a When in the Background that one example refuses moves into the others', () => {
    const start = ['Feature: F', 'Background:', 'Given the maze:'];
    const [traced, long] = ['When the loop is traced', 'Then the loop is 4 cells long'];
    expect(
      reworded(
        lines(...start, traced, 'Example: A', 'Then the input is refused', 'Example: B', long),
      ),
    ).toBe(
      lines(...start, 'Example: A', 'Then tracing the loop is refused', 'Example: B', traced, long),
    );
  });

  test('an outline keeps its placeholders, unless its rows choose the wording', () => {
    const outline = (step: string, ...rows: string[]) =>
      lines('Feature: F', 'Scenario Outline: O', step, 'Examples:', '| x |', ...rows);
    expect(reworded(outline('Then the roughness is <x>', '| 1 |'))).toBe(
      outline('Then the image has a roughness of <x>', '| 1 |'),
    );
    expect(reworded(outline('Then tile 1 has <x>', '| the role "edge" |', '| no role |'))).toMatch(
      /Example: O\nThen tile 1 is a edge tile\n\nExample: O\nThen tile 1 has no role\n$/,
    );
  });

  test('a retired wording that they define is theirs, and a half-written feature is left alone', () => {
    const own = { 'features/a.ts': "When('the maze is read', () => {});" };
    expect(reworded(scenario('When the maze is read'), own)).toBeUndefined();
    expect(reworded(scenario('When the maze is read', '"""'))).toBeUndefined();
  });
});

describe('their steps', () => {
  test('one that uses a field which is gone gets the old steps that share it', () => {
    const hashed = "When('the edge is hashed', function () { this.hash = 4; });";
    const { files } = migrated({
      past: { 'features/steps/hash.ts': lines(hashed, "Then('unused', () => {});") },
      own: {
        'features/a.feature': scenario('When the edge is hashed', 'Then it is even'),
        'features/steps/a.ts': "Then('it is even', function () { check(this.hash); });",
      },
    });
    expect(files).toEqual({ 'features/steps/hash.mine.ts': lines(hashed) });
  });

  test('one that reads a kept refusal gets the old When that kept it', () => {
    const traced = (start: string) => `When('${start}the loop is traced', keep);\n`;
    const { files } = migrated({
      past: { 'features/steps/loop.ts': traced('') },
      course: { 'features/t/steps/loop.ts': "When('the loop is traced', trace);" },
      own: {
        'features/a.feature': scenario('When the loop is traced', 'Then it says why'),
        'features/b.feature': scenario('Then the loop is long', 'And it says why'),
        'features/steps/a.ts': "Then('it says why', function () { refusalOf(this); });",
      },
    });
    expect(files).toEqual({
      'features/a.feature': scenario('When in my words the loop is traced', 'Then it says why'),
      'features/b.feature': scenario(
        'When in my words the loop is traced',
        'Then the loop is long',
        'And it says why',
      ),
      'features/steps/loop.mine.ts': traced('in my words '),
    });
  });

  test('a wording or a type that the course now has too is told apart', () => {
    const type = (name: string) => `defineParameterType({ name: '${name}', regexp: /top|left/ });`;
    const { files } = migrated({
      course: { 'features/t/steps/a.ts': lines(type('side'), "Then('the {side} is 1', f);") },
      own: {
        'features/a.feature': scenario('Then the top is 1'),
        'features/steps/a.ts': lines(type('side'), "Then('the {side} is {int}', g);"),
      },
    });
    expect(files).toEqual({
      'features/a.feature': scenario('Then in my words the top is 1'),
      'features/steps/a.ts': lines(
        type('my-side'),
        "Then('in my words the {my-side} is {int}', g);",
      ),
    });
  });

  test("the course's examples keep the course's step, in a feature that they added to", () => {
    const path = 'features/t/01-a.feature';
    const { files } = migrated({
      course: { 'features/t/steps/a.ts': "Then('a', f);", [path]: scenario('Then a') },
      own: {
        'features/steps/a.ts': "Then('a', g);",
        [path]: scenario('Then a', 'Example: M', 'Then a'),
      },
    });
    expect(files[path]).toBe(scenario('Then a', 'Example: M', 'Then in my words a'));
  });

  test('an old helper comes back without its steps, beside a file that has its name', () => {
    const { files } = migrated({
      past: {
        'features/support/world.ts': lines('export const needs = 1;'),
        'features/steps/old.ts': lines(
          "import { needs } from '../support/world';",
          'export const a = needs;',
          "Given('x', f);",
        ),
      },
      course: { 'features/support/world.ts': lines('export interface World {}') },
      own: { 'features/steps/a.ts': lines("import { a } from './old';") },
    });
    expect(files).toEqual({
      'features/steps/old.ts': lines(
        "import { needs } from '../support/world.mine';",
        'export const a = needs;',
      ),
      'features/support/world.mine.ts': lines('export const needs = 1;'),
    });
  });

  test('what their exercise does not export yet never comes from an old answer', () => {
    const own = { 'test/a.test.ts': "import { a } from '../src/a';" };
    expect(migrated({ own, past: { 'src/a.ts': 'export const a = 1;' } }).files).toEqual({});
  });
});

describe('a file of the course that they added to', () => {
  const split = (path: string, before: string, mine: string, own = {}) =>
    migrated({
      past: { [path]: before },
      course: { [path]: `${before}# ` },
      displaced: { [path]: mine },
      own,
    });

  test('a feature gives up their examples and rows, with the Background', () => {
    const outline = ['Scenario Outline: O', 'Then it is <n>', 'Examples:', '| n |'];
    const kept = ['Rule: B', 'Background:', 'Given b', ...outline];
    const given = ['Feature: F', 'Rule: A', 'Example: A', 'Then a', ...kept, '| 1 |'];
    const path = 'features/t/01-a.feature';
    expect(split(path, lines(...given), lines(...given, '| 2 |'))).toEqual({
      files: { 'features/t/01-a.mine.feature': lines('Feature: F (mine)', ...kept, '| 2 |') },
      rescued: [path],
    });
  });

  test('a test file gives up their tests, with what those use, under a name that is free', () => {
    const start = [
      "import { a, b } from 'c';",
      'const one = 1;',
      'const two = 2;',
      "describe('d', () => {",
    ];
    const [given, mine] = ["test('given', () => a(one));", "test('mine', () => b(two));"];
    const own = { 'test/t/a.mine.test.ts': '' };
    const { files } = split(
      'test/t/a.test.ts',
      lines(...start, given, '});'),
      lines(...start, given, mine, '});'),
      own,
    );
    expect(files).toEqual({
      'test/t/a.mine-2.test.ts': lines(
        "import { b } from 'c';",
        'const two = 2;',
        start[3],
        mine,
        '});',
      ),
    });
  });

  test('a changed step is not loaded, so the file needs a copy', () => {
    expect(split('features/t/steps/a.ts', "Then('a', f);\n", "Then('a', g);\n")).toEqual({
      files: {},
      rescued: [],
    });
  });

  test('given code gives up their function, and their imports follow it', () => {
    const [given, mine] = ['export class Grid {}', 'export const blank = () => new Grid();'];
    const own = { 'src/a.ts': lines("import { blank, Grid } from './grid';") };
    expect(split('src/grid.ts', lines(given), lines(given, mine), own).files).toEqual({
      'src/a.ts': lines("import { blank } from './grid.mine';", "import { Grid } from './grid';"),
      'src/grid.mine.ts': lines("import { Grid } from './grid';", mine),
    });
  });
});
