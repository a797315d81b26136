// The course in a browser: joins the page's controls to their work, the editor and the specs.

import { Exercise } from '../../../course/course';
import { findExercise } from '../../../course/names';
import { Result, SourcePlace } from '../../../course/verdict';
import { nameOf } from '../../../learn/screen/progress';
import { beginExamples } from '../../../learn/test-first/on-disk';
import { count, lines } from '../../../shared/text';
import { find } from '../../../tracks/draw/pages/browser/dom';
import { download, textsIn } from './archive';
import { cargo } from './cargo';
import { Editor } from './editor';
import { hasCrashed, survey, takeTurn } from './loop';
import { complain, linked, say } from './notice';
import * as panels from './panels';
import { answerTo, blanks, course, editablesOf, isGreen, layOut, route, textAt } from './project';
import { solveFor } from './puzzle';
import { writeScreen } from './screen';
import { readIfThere, ROOT, writeWhole } from './shims/files';
import * as storage from './storage';
import { trials } from './trials';
import * as work from './work';

const TABS = ['source', 'sheet', 'ownTests'] as const;
const TERMINAL_ONLY = /^.*npm run kata.*\n(#?\n)?/gm;
const CRASHED = lines(
  'Your code was last seen still running, so it has not been run again.',
  'Does a loop keep adding to a list? Your work is safe, and any edit runs it.',
);

const verdict = find('#verdict');
const testFirst = find<HTMLInputElement>('#test-first');
const chooser = find<HTMLSelectElement>('#exercise');
const editor = new Editor(find('#editor'), (path, text) => {
  say('');
  work.write(path, text);
  writeWhole(path, text);
  run();
});
let exercise = route.find((one) => !isGreen(one)) ?? route[0];

function run(): void {
  verdict.ariaBusy = 'true';
  takeTurn(exercise, testFirst.checked, { show, onVerdict });
}

function show(text: string, isBusy = false): void {
  writeScreen(verdict, text, open);
  [verdict.scrollTop, verdict.ariaBusy] = [0, String(isBusy)];
}

function onVerdict(result?: Result): void {
  drawChoices();
  panels.update(result);
}

/** Whatever a control cannot do is said, and changes nothing. */
function on(selector: string, event: string, act: () => unknown): void {
  find(selector).addEventListener(event, () => Promise.resolve().then(act).catch(complain));
}

function open(place: SourcePlace): void {
  const name = TABS.find((name) => exercise[name] === place.file);
  if (!name) return panels.open(place);
  panels.tab(name).checked = true;
  drawEditor();
  // A new scenario goes under the Rule that the verdict names.
  const [, rule] = /^Rule {3}(.*)/m.exec(verdict.textContent) ?? [];
  const rows = textAt(place.file).split('\n');
  editor.goTo(
    place.line ?? (rows.findIndex((row) => row.includes(`Rule: ${rule}`)) + 1 || undefined),
  );
}

function drawEditor(): void {
  const path = exercise[TABS.find((name) => panels.tab(name).checked) ?? 'source'];
  editor.show(path, textAt(path));
}

function drawChoices(): void {
  const listed = course.exercises.filter((one) => one === exercise || route.includes(one));
  const label = (one: Exercise): string => `${nameOf(one)}${isGreen(one) ? ' ✓' : ''}`;
  chooser.replaceChildren(
    ...listed.map((one) => new Option(label(one), one.id, false, one === exercise)),
  );
  const left = listed.filter((one) => one !== exercise && !isGreen(one));
  const next = left.find((one) => listed.indexOf(one) > listed.indexOf(exercise)) ?? left.at(0);
  Object.assign(find('#next'), {
    hidden: !isGreen(exercise),
    textContent: next ? `Next: ${nameOf(next)} →` : 'All green! Download your work',
    onclick: () => (next ? (location.hash = next.id) : download()),
  });
  const change = work.lastChange(editablesOf(exercise));
  Object.assign(find('#undo'), { disabled: !change, textContent: `Undo ${change ?? ''}`.trim() });
}

/** After anything but typing has changed their files. */
function refresh(): void {
  drawEditor();
  drawChoices();
  run();
}

async function begin(isToRun = true): Promise<void> {
  exercise = linked(location.hash.slice(1), (word) => findExercise(course, word)) ?? exercise;
  const chosen = exercise;
  document.title = `${nameOf(chosen)} · Grid Kata`;
  layOut(ROOT, chosen);
  panels.begin(chosen, testFirst.checked);
  [panels.tab('source').checked, find('#paths span').textContent] = [true, chosen.source];
  for (const name of ['sheet', 'ownTests'] as const)
    panels.offer(name, work.read(chosen[name]) !== null);
  drawEditor();
  drawChoices();
  if (testFirst.checked) {
    for (const path of await beginExamples(trials, chosen))
      blanks.set(path, readIfThere(path)?.replace(TERMINAL_ONLY, '') ?? '');
    for (const name of ['sheet', 'ownTests']) panels.offer(name, testFirst.checked);
  }
  if (isToRun) run();
}

addEventListener('hashchange', () => {
  say('');
  void begin();
});
storage.onChangeInAnotherTab((key) => {
  const path = editablesOf(exercise).find((path) => work.keyOf(path) === key);
  if (!path) return;
  say(`${path} was changed in another tab, and this one now has that version.`);
  refresh();
});
on('#exercise', 'change', () => (location.hash = chooser.value));
on('#paths', 'change', drawEditor);
on('#test-first', 'change', () => {
  storage.set('test-first', testFirst.checked ? 'yes' : null);
  return begin();
});
on('#reset', 'click', () => {
  work.replace('the reset', Object.fromEntries(editablesOf(exercise).map((path) => [path, null])));
  say(`${nameOf(exercise)} is as it began. Undo brings your work back.`);
  return begin();
});
on('#skip', 'click', () => {
  work.replace('the model answer', { [exercise.source]: answerTo(exercise) ?? null });
  say(`${exercise.source} is now the model answer. Undo brings yours back.`);
  refresh();
});
on('#undo', 'click', () => {
  say(`${nameOf(exercise)} is as it was before ${work.lastChange(editablesOf(exercise))}.`);
  work.undo(editablesOf(exercise));
  return begin();
});
on('#download', 'click', download);
on('#load', 'click', () => find('#zip').click());
on('#zip', 'change', async () => {
  const picker = find<HTMLInputElement>('#zip');
  const [zip] = picker.files ?? [];
  const texts = await textsIn(zip).finally(() => (picker.value = ''));
  work.replace('the load', texts);
  say(`Loaded ${count(Object.keys(texts).length, 'file')}. Undo brings back what you had.`);
  await begin(false);
  await survey();
  refresh();
});
on('#solve', 'click', () => solveFor(exercise, false));
on('#generate', 'click', () => solveFor(exercise, true));

async function start(): Promise<void> {
  testFirst.checked = storage.get('test-first') !== null;
  if (hasCrashed) show(CRASHED);
  await begin(!hasCrashed);
  if (hasCrashed || storage.get('build') === cargo.build) return;
  storage.set('build', cargo.build);
  await survey();
  drawChoices();
}

start().catch(complain);
