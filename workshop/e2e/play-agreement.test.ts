// The page gives the terminal's verdict: on the starters, the model answers and every known mistake.

import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { loadCourse } from '../course/course';
import { applyEdits, mistakesOf } from '../course/mistakes';
import { starterIn } from '../course/starter';
import { failuresOf } from '../course/verdict';
import { ROOT } from '../shared/files';
import { Trials } from '../specs/trial';
import { open } from './browser';
import { inProcess } from './in-process';
import { goTo, verdictOn } from './player';
import { Scratch, scratchPath } from './scratch';

const [course, book] = [new Scratch(ROOT), new Scratch(scratchPath())];
const terminal = new Trials(ROOT);
const flat = (text: string) => text.replace(/\s+/g, ' ');
let page;

beforeAll(async () => {
  expect(await inProcess(['book', '--out', book.root])).toMatchObject({ status: 0, stderr: '' });
  page = await open(book.path('play.html'), book.root);
});
afterAll(() => terminal.close());

test.each(loadCourse(ROOT).exercises)('$id', async (exercise) => {
  const answer = course.read(exercise.source);
  const expectAgreement = async (screen: string, code: string) => {
    const result = await terminal.trial({
      base: 'solved',
      files: { [exercise.source]: code },
      specs: exercise,
    });
    const [failures, passed] = [failuresOf(result), result.scenarios.passed + result.tests.passed];
    expect(screen).toMatch(new RegExp(` ${passed} passed, ${failures.length} failed$`));
    expect(screen).toContain(flat(failures.at(0)?.problem.message ?? 'is green'));
  };
  await expectAgreement(await goTo(page, exercise.id), await starterIn(ROOT, exercise));

  // `verify` holds the terminal to the same titles and nudges.
  for (const { name, scenario, test, symptom, nudge, edits } of mistakesOf(ROOT, exercise)) {
    const title = scenario?.includes('<') ? symptom.split(': ')[0] : (scenario ?? test);
    const screen = await verdictOn(page, applyEdits(answer, edits));
    expect(`${name}: ${screen}`).toContain(flat(title));
    expect(`${name}: ${screen}`).toContain(flat(nudge));
  }
  await expectAgreement(await verdictOn(page, answer), answer);
});
