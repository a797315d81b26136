// The page gives the terminal's verdict: on the starters, the model answers and every known mistake.

import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import * as bundle from '../book/play/bundle';
import { ensurePackages } from '../book/play/packages';
import { playFiles } from '../book/play/play';
import { shelfIn } from '../book/shelf';
import { applyEdits, mistakesOf } from '../course/mistakes';
import { specsOf } from '../course/specs';
import { starterIn } from '../course/starter';
import { failuresOf } from '../course/verdict';
import { ROOT } from '../shared/files';
import { projectFiles } from '../specs/snapshot';
import { Trials } from '../specs/trial';
import { markup } from '../tracks/draw/pictures/markup';
import { open } from './browser';
import { goTo, verdictOn } from './player';
import { Scratch, scratchPath } from './scratch';

const [course, book] = [new Scratch(ROOT), new Scratch(scratchPath())];
const shelf = shelfIn(ROOT);
const terminal = new Trials(ROOT);
const flat = (text: string) => text.replace(/\s+/g, ' ');
let page, testsIn: number[];

/** Prints how many tests each list of files has. It runs none: `npm test` shows that they pass. */
const COUNT_TESTS = `
  const [circus, { expect }] = [require('jest-circus'), require('expect')];
  require.cache[require.resolve('@jest/globals')] = { exports: { ...circus, expect }, loaded: true };
  let tests;
  circus.addEventHandler(({ name }) => void (tests += name === 'add_test'));
  const count = (files) => ((tests = 0), files.forEach((file) => require('./' + file)), tests);
  console.log(JSON.stringify(JSON.parse(process.argv[1]).map(count)));`;

beforeAll(async () => {
  // The types have no part in the verdict, and nor have the lessons or the look of the page.
  const { scriptOf } = bundle;
  jest
    .spyOn(bundle, 'scriptOf')
    .mockImplementation(async (entry) => (entry === 'compiler.ts' ? '' : scriptOf(entry)));
  jest.spyOn(shelf, 'lesson').mockReturnValue(markup``);
  book.write('book.css', 'body { display: none !important }');
  ensurePackages();
  for (const [name, text] of await playFiles(ROOT, shelf)) book.write(name, text);
  page = await open(book.path('play.html'), book.root);

  const paths = projectFiles(ROOT);
  const files = JSON.stringify(shelf.course.exercises.map((one) => specsOf(one, paths).tests));
  const counted = course.node([
    '-r',
    './workshop/launcher/typescript.js',
    '-e',
    COUNT_TESTS,
    files,
  ]);
  expect(counted.stderr).toBe('');
  testsIn = JSON.parse(counted.stdout);
});
afterAll(() => terminal.close());

test.each(shelf.course.exercises)('$id', async (exercise) => {
  const files = { [exercise.source]: await starterIn(ROOT, exercise) };
  const result = await terminal.trial({ base: 'solved', files, specs: exercise });
  const [{ passed, total }, failures] = [result.scenarios, failuresOf(result)];
  const first = await goTo(page, exercise.id);
  expect(first).toContain(flat(failures[0].problem.message));
  expect(first).toMatch(new RegExp(` ${passed} passed, ${failures.length} failed$`));

  // `verify` holds the terminal to the same titles and nudges.
  const answer = course.read(exercise.source);
  for (const { name, scenario, test, symptom, nudge, edits } of mistakesOf(ROOT, exercise)) {
    const title = scenario?.includes('<') ? symptom.split(': ')[0] : (scenario ?? test);
    const screen = await verdictOn(page, applyEdits(answer, edits));
    expect(`${name}: ${screen}`).toContain(flat(title));
    expect(`${name}: ${screen}`).toContain(flat(nudge));
  }

  const specs = total + testsIn[shelf.course.exercises.indexOf(exercise)];
  expect(await verdictOn(page, answer)).toMatch(
    new RegExp(`is green.* ${specs} passed, 0 failed$`),
  );
});
