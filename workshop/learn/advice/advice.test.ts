// What the red screen says of everyday slips. They all share one warm runner.

import { renameSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { loadCourse } from '../../course/course';
import { findExercise } from '../../course/names';
import { readIfThere } from '../../shared/files';
import { closing } from '../../guard/guard';
import { Source } from './source';
import { Diagnosis } from './diagnosis';
import { ResultCache } from '../../specs/result-cache';
import { Screens } from '../screen/screens';
import { TypeChecker } from '../../specs/types/type-checker';
import { onlyPlan, runCourse } from '../../specs/run-course';
import { SpecRunner } from '../../specs/spec-runner';
import { textOf } from '../screen/screen';
import { Scratch } from '../../e2e/scratch';
import { tool, toolWith } from '../../e2e/warm-tool';

const DIRECTIONS = 'src/pipes/directions.ts';
const PIPES = 'src/pipes/pipes.ts';
const TURNS = 'src/pipes/turns.ts';
const MAZE = 'src/pipes/maze.ts';
const WINDING = 'src/pipes/winding.ts';
const GREEN = 'src/pipes/green.ts';
const TRANSFORMS = 'src/jigsaw/transforms.ts';
const TILES = 'src/jigsaw/tiles.ts';
const EDGES = 'src/jigsaw/edges.ts';
const MATCHING = 'src/jigsaw/matching.ts';
let kata: Scratch;
let runner: SpecRunner;
let screens: Screens;

beforeAll(async () => {
  kata = Scratch.course('all');
  await tool(kata, 'stages');
  kata.git('switch', 'stage/done');
  runner = new SpecRunner(kata.root);
  screens = new Screens(kata.root, new ResultCache(kata.root));
});
afterEach(() => {
  kata.git('checkout', '.');
  kata.git('clean', '--force', '-d');
});
afterAll(() => Promise.all([runner.close(), screens.close()]));

/** Gives a function another body. */
function write(path: string, name: string, body: string) {
  const text = kata.read(path);
  const { start, end } = new Source(path, text).functionNamed(name).body;
  kata.write(path, `${text.slice(0, start)}{\n${body}\n}${text.slice(end)}`);
}

async function situationOf(word: string) {
  const course = loadCourse(kata.root);
  const exercise = findExercise(course, word);
  const verdict = await runCourse(runner, course, onlyPlan(exercise));
  // With a signal, as in watch mode, the JSON does not wait for the types.
  return { course, verdict, setting: { skip: '' }, signal: new AbortController().signal };
}

/** The first screen, on one line, and the advice in it. */
async function red(word: string) {
  const situation = await situationOf(word);
  const { edit, nudges } = JSON.parse(screens.json(situation).now).advice;
  const screen = textOf(screens.build(situation).now).replace(/\s+/g, ' ');
  return { screen, file: edit?.split(':')[0], edit, nudges };
}

async function afterTheSearch(word: string) {
  return JSON.parse(await screens.json(await situationOf(word)).complete()).advice;
}

describe('a slip is named, in its own file', () => {
  test.each([
    ['1', DIRECTIONS, 'leftOf', '(heading + 1) % 4;', '`leftOf` returned nothing'],
    ['1', DIRECTIONS, 'turn', '(heading + by + 4) % 4;', '`turn` never returns a value'],
    ['15', EDGES, 'edgeHash', 'if (pixels.length > 99) return 1;', '`edgeHash` returned nothing'],
    [
      '2',
      PIPES,
      'pipeJoining',
      'return PIPES.find((p) => { p === a; });',
      '`find` returns nothing',
    ],
    [
      '15',
      EDGES,
      'edgeHash',
      "return pixels.filter((p) => { p === '#'; }).length;",
      '`filter` returns nothing',
    ],

    ['3', TURNS, 'classifyTurn', 'return PIPES[0];', "import { PIPES } from './vocabulary';"],
    ['15', EDGES, 'edgeHash', 'return range(3)[0];', "import { range } from '../grid/grid';"],
    ['1', DIRECTIONS, 'leftOf', 'return North;', 'Do you mean `Direction.North`?'],

    [
      '4',
      MAZE,
      'parseMaze',
      "return { cells: text.split('\\n').map((row) => [...row]), start: { x: 0, y: 0 }, lines: [] };",
      /`parseMaze` returned .* `result.cells` is an array, .* promises `Maze`, in which that is `Grid<Cell>`/,
    ],
    ['16', MATCHING, 'indexEdges', 'return {};', /returned an object, `{}`.* promises `EdgeIndex`/],
    [
      '15',
      EDGES,
      'orientationsOf',
      'return ORIENTATIONS.map((way) => ({ tile, orientation: way.join(), edges: edgesOf(tile.pixels) }));',
      /`result\[…\].orientation` is a string/,
    ],
    ['1', DIRECTIONS, 'leftOf', "return ['north'][heading];", /a string, `'north'`.*`Direction`/],

    ['3', TURNS, 'classifyTurn', 'const opposite = opposite(heading);', /'opposite'.*shadows/],
    [
      '7',
      WINDING,
      'backwards',
      'const [{ turn }] = loop;\nturn(0, turn);',
      /: turn is not a.*shadows/,
    ],

    ['7', WINDING, 'winding', 'return loop.splice(0).length;', '`winding` changed the array'],
    ['15', EDGES, 'edgeHash', 'return pixels.splice(0).length;', '`edgeHash` changed the array'],
  ])('%s: %s, %s: %s', async (word, path, name, body, words) => {
    write(path, name, body);
    const { screen, file } = await red(word);
    expect(screen).toMatch(words);
    expect(screen).not.toMatch(/import_|features\/(steps|support)/);
    expect(file).toBe(path);
  });

  test.each([
    ['4', MAZE],
    ['14', TILES],
  ])('%s: a plain Error', async (word, path) => {
    kata.write(path, kata.read(path).replaceAll('new InputError', 'new Error'));
    const { screen, file } = await red(word);
    expect(screen).toContain('must be an `InputError`');
    expect(file).toBe(path);
  });

  test('an import from the wrong file', async () => {
    kata.edit(TURNS, "from './pipes'", "from './vocabulary'");
    const { screen, file } = await red('3');
    expect(screen).toMatch(/which does not export it.*import { otherEnd } from '.\/pipes';/);
    expect(file).toBe(TURNS);
  });

  test.each([
    ['1', DIRECTIONS],
    ['3', DIRECTIONS],
    ['12', TRANSFORMS],
    ['2', 'src/pipes/vocabulary.ts'],
  ])('%s: %s has been renamed', async (word, path) => {
    renameSync(kata.path(path), kata.path(path.replace('.ts', '2.ts')));
    const { screen, edit, nudges } = await red(word);
    expect(screen).toContain(`${path} is missing`);
    expect(nudges).toEqual([expect.stringContaining(path.replace('.ts', '2.ts'))]);
    expect(edit).toBeNull();
  });
});

describe('a screen does not mislead', () => {
  const lineOf = (path: string, text: string) =>
    `${path}:${
      kata
        .read(path)
        .split('\n')
        .findIndex((line) => line.includes(text)) + 1
    }`;

  test.each([
    ['while (heading < 9) heading = leftOf(opposite(heading));', 'while ('],
    [
      'for (const way of [0]) {\nwhile (way < 9) {\nfor (let n = 0; n < 3; n++)\nleftOf(way);\n}\n}',
      'while (',
    ],
    [
      'const slow = () => {\nlet s = 0;\nfor (let n = 0; n < 1e6; n++) s += n;\nreturn s; };\nfor (;;) slow();',
      'for (;;)',
    ],
  ])('about an endless loop that calls other functions: %j', async (body, loop) => {
    jest.replaceProperty(process, 'env', { ...process.env, KATA_TIME_LIMIT: '1' });
    kata.solve('01-directions');
    write(TURNS, 'classifyTurn', body);
    expect((await red('3').finally(() => jest.restoreAllMocks())).edit).toBe(lineOf(TURNS, loop));
  });

  test('about a misspelt member', async () => {
    write(DIRECTIONS, 'leftOf', 'return Direction.north;');
    const { screen } = await red('1');
    expect(screen).toContain('A misspelt member');
    expect(screen).not.toContain('reach a `return`');
  });

  test.each([
    'given a walker heading east\nThen west is behind the walker',
    'Given a walker heading east\nthen west is behind the walker',
    'given a walker heading east\nthen west is behind the walker',
  ])('about a keyword with no capital: %j', async (steps) => {
    kata.write('features/pipes/01-mine.feature', `Feature: Mine\nExample: Small\n${steps}\n`);
    expect((await red('1')).screen).toMatch(/begins with "(Given|Then)", with one capital/);
  });

  test('about a copy of a step file', async () => {
    const steps = 'features/pipes/steps/turns';
    kata.write(`${steps} (conflicted copy).ts`, kata.read(`${steps}.ts`));
    expect((await red('3')).screen).toMatch(/Ambiguous(?=.*conflicted copy\).ts:\d).*turns.ts:\d/);
  });

  test('about a missing brace, or a missing import', async () => {
    kata.edit(DIRECTIONS, /(function leftOf[^]*?)\n\}/, '$1');
    const { stdout } = await toolWith({ types: true }, kata, 'test', '1');
    expect(stdout).toContain(`Edit   ${lineOf(DIRECTIONS, 'function leftOf')}\n`);
    expect(stdout).not.toContain('type error');

    kata.git('checkout', '.');
    write(TURNS, 'classifyTurn', 'return PIPES.filter((one) => one === pipe).length;');
    const second = await toolWith({ types: true }, kata, 'test', '3');
    expect(second.stdout).toContain('1 type error');
    expect(second.stdout).not.toContain('needs a type');
  });

  test('about a gap in an arrangement, which is drawn', async () => {
    kata.edit(
      'src/jigsaw/assembly.ts',
      'Grid.fromRows(rows)',
      'Grid.fromRows(rows.map((row, y) => row.slice(0, y > 0 ? -1 : undefined)))',
    );
    const { screen } = await red('19');
    expect(screen).toMatch(/expected +yours +differs.*4 5 \?/);
    expect(screen).not.toContain('view');
  });
});

describe('a nudge is earned', () => {
  test("by code of one's own that has a known symptom", async () => {
    write(
      TURNS,
      'classifyTurn',
      `const exit = otherEnd(pipe, opposite(heading));
      if (exit === undefined) return 'blocked';
      if (exit === heading) return Turn.Straight;
      if (exit === leftOf(heading)) return Turn.Right;
      return Turn.Left;`,
    );
    expect((await red('3')).nudges).toEqual([expect.stringMatching(/\?$/)]);
  });

  test.each([
    ['3', TURNS, 'classifyTurn', 'return Turn.Straight;'],
    ['3', TURNS, 'classifyTurn', 'return Turn.Right;'],
    [
      '3',
      TURNS,
      'classifyTurn',
      "if ('-|'.includes(pipe)) return Turn.Straight;\nreturn Turn.Left;",
    ],
    ['3', TURNS, 'classifyTurn', "return '-|'.includes(pipe) ? Turn.Straight : Turn.Left;"],
    ['1', DIRECTIONS, 'leftOf', 'return Direction.South;'],
    ['15', EDGES, 'edgeHash', 'return 0;'],
  ])('and not by a step on the way. %s: %s, %s: %s', async (word, path, name, body) => {
    write(path, name, body);
    expect(await red(word)).toMatchObject({ nudges: [], file: path });
  });
});

describe('an earlier exercise at fault', () => {
  const ownWork = (...paths: string[]) =>
    paths.forEach((path) => kata.edit(path, /^/, '// Mine\n'));

  test('is found among several of their own, whose helpers are kept', async () => {
    ownWork(DIRECTIONS, TURNS, MAZE);
    kata.edit(PIPES, /$/, 'export const one = () => 1;\n');
    kata.edit(GREEN, /^/, "import { one } from './pipes';\none();\n");
    write(WINDING, 'isClockwise', 'return winding(loop) < 0;');
    expect(await afterTheSearch('9')).toEqual({
      edit: expect.stringContaining(WINDING),
      nudges: ['This passes with the model answer of 07 Winding, so look there.'],
    });
  });

  test('is not blamed for a fault of the exercise in hand', async () => {
    ownWork(DIRECTIONS, PIPES);
    write(TURNS, 'classifyTurn', 'return Turn.Left;');
    expect(await afterTheSearch('3')).toEqual({ edit: expect.stringContaining(TURNS), nudges: [] });
  });

  test('nor for keeping a promise in another way', async () => {
    write(PIPES, 'openingsOf', 'return [LEGEND[pipe][1], LEGEND[pipe][0]];');
    kata.edit(TURNS, '{ otherEnd }', '{ openingsOf }');
    kata.edit(TURNS, 'otherEnd(pipe, opposite(heading))', 'openingsOf(pipe)[0]');
    const { edit, nudges } = await afterTheSearch('3');
    expect(edit).toBeNull();
    expect(nudges).toEqual([expect.stringMatching(/02 .*rely on something/)]);
  });

  test('may be given code that they changed', async () => {
    kata.edit('src/pipes/vocabulary.ts', 'Left = 1', 'Left = 2');
    expect((await afterTheSearch('1')).edit).toBe('src/pipes/vocabulary.ts');
  });

  test('is not looked for without its model answer', async () => {
    kata.git('rm', '--quiet', 'exercises/01-directions/solution.ts');
    write(DIRECTIONS, 'opposite', 'return heading;');
    expect((await afterTheSearch('3')).nudges.join()).not.toContain('model answer');
    kata.git('reset', '--quiet');
  });
});

describe('a scenario of their own', () => {
  const scenario = (step: string) =>
    `\n    Example: Mine\n      Given a walker heading east\n      ${step}\n`;
  const define = (code: string) =>
    kata.write('features/steps/mine.ts', `import { Then } from '@cucumber/cucumber';\n${code}`);

  test.each(['features/pipes/01-mine.feature', 'features/pipes/01-directions.feature'])(
    'in %s has two sides',
    async (path) => {
      const start = readIfThere(kata.path(path)) ?? 'Feature: Mine';
      kata.write(path, start + scenario("Then west is on the walker's left"));
      const { screen, file } = await red('1');
      expect(screen).toMatch(
        /either side.*"Then west is on the walker's left" right, or is `leftOf`/,
      );
      expect(screen).toContain(` or ${path}:${kata.read(path).split('\n').length - 1}`);
      expect(file).toBe(DIRECTIONS);
    },
  );

  test.each([
    ['1', '01', 'this.heading.toFixed()'],
    ['12', '12', '{ this.seen = true; throw new Error(); }'],
  ])('%s: with an arrow function for a step', async (word, number, body) => {
    define(`Then('all is well', () => ${body});`);
    kata.write(`features/${number}-mine.feature`, `Feature: Mine${scenario('Then all is well')}`);
    const { screen, edit } = await red(word);
    expect(screen).toContain('arrow function, which has no `this`');
    expect(edit).toBe('features/steps/mine.ts:2');
  });

  test('may be a given one whose picture they changed', async () => {
    kata.edit('features/jigsaw/12-transforms.feature', /(Then the image is:\s+"""\s+)#/, '$1.');
    expect((await red('12')).screen).toContain('either side');
  });

  test('with a step that crashes by itself', async () => {
    define("Then('all is well', function () {\n  this.nothing.here();\n});");
    kata.write('features/01-mine.feature', `Feature: Mine${scenario('Then all is well')}`);
    expect((await red('1')).edit).toBe('features/steps/mine.ts:3');
  });
});

describe('what the specs cannot see', () => {
  test('type errors are explained, and reach the headline and the JSON', async () => {
    kata.edit(PIPES, /LEGEND: [^=]*=/, 'LEGEND =');
    const { status, stdout } = await toolWith({ types: true }, kata, 'test', '2');
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^! 02 .*the specs pass, but the types do not[^]*give\s+the\s+table\s+a\s+type/,
    );
    const json = await toolWith({ types: true }, kata, 'test', '2', '--json');
    expect(JSON.parse(json.stdout)).toMatchObject({
      current: null,
      advice: { edit: null, nudges: [] },
      typeErrors: expect.arrayContaining([expect.stringMatching(/^src\/pipes\/pipes.ts:\d+:\d+ /)]),
    });
  });

  test('a grid of strings is no grid of cells, and ESLint has things to tidy', async () => {
    write(
      MAZE,
      'parseMaze',
      'const cells = Grid.fromRows([[...text]]);\nreturn { cells, start: { x: 0, y: 0 }, lines: [] };',
    );
    await closing(new TypeChecker(kata.root), async (checker) => {
      const [{ explanation }] = await checker.findings([MAZE]);
      expect(explanation).toMatch(/not every string is a `Cell`.*`isCell`/);
      const untidy = (await checker.lint(MAZE)).map(({ message }) => message).join();
      expect(untidy).toContain("'numberedLines' is defined but never used.");
      expect(untidy).not.toContain("'NotImplemented' is");
    });
  });
});

test("the full-size puzzle's result shows once, and again when it changes", async () => {
  kata.git('switch', '--quiet', '--detach', 'stage/09-green');
  kata.solve('09-green');
  const inquiry = new Diagnosis(kata.root, new ResultCache(kata.root)).ownPuzzles(
    await situationOf('9'),
  );
  const shown = async () => (await inquiry()).puzzles;
  expect(await shown()).toEqual([expect.stringContaining('Both are right')]);
  expect(await shown()).toEqual([]);
  write(GREEN, 'countEnclosed', 'return -1;');
  expect(await shown()).toEqual([expect.stringContaining('Part 2 is wrong')]);
});
