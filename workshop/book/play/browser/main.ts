// The course in a browser: joins the page's controls to their work, the editor and the specs.

import { Exercise } from '../../../course/course';
import { SourcePlace } from '../../../course/verdict';
import { nameOf } from '../../../learn/screen/progress';
import { beginExamples } from '../../../learn/test-first/on-disk';
import { count, lines, messageOf } from '../../../shared/text';
import { find } from '../../../tracks/draw/pages/browser/dom';
import { download, textsIn } from './archive';
import { cargo } from './cargo';
import { Editor } from './editor';
import { linkedExercise, linkedRoute } from './link';
import { Loop } from './loop';
import { offer, Panels, tab } from './panels';
import { answerTo, course, editablesOf, Project } from './project';
import { solveFor } from './puzzle';
import { writeScreen } from './screen';
import { folderAt, ROOT } from './shims/disk';
import { Store } from './store';
import { trials } from './trials';

const TABS = ['source', 'sheet', 'ownTests'] as const;
const TERMINAL_ONLY = /^.*npm run kata.*\n(#?\n)?/gm;
const CRASHED = lines(
  'Your code was last seen still running, so it has not been run again.',
  'Does a loop keep adding to a list? Your work is safe, and any edit runs it.',
);

const [testFirst, chooser] = [
  find<HTMLInputElement>('#test-first'),
  find<HTMLSelectElement>('#exercise'),
];
const store = new Store(cargo.contents.name, {
  onNotice: say,
  onChange(path) {
    if (!editablesOf(exercise).includes(path)) return;
    say(`${path} was changed in another tab, and this one now has that version.`);
    refresh();
  },
});
const project = new Project(store, linkedRoute(say));
const panels = new Panels(project);
const editor = new Editor(find('#editor'), (path, text) => {
  say('');
  store.write(path, text);
  folderAt(ROOT).set(path, text);
  if (store.warning()) say('');
  loop.run(exercise, testFirst.checked);
});
const loop = new Loop(project, {
  show(text, isBusy) {
    const verdict = find('#verdict');
    if (text !== undefined) {
      writeScreen(verdict, text, open);
      verdict.scrollTop = 0;
    }
    verdict.ariaBusy = String(isBusy);
  },
  onVerdict({ result }) {
    drawChoices();
    panels.update(result);
  },
});
let exercise = project.route.find((one) => !project.isGreen(one)) ?? project.route[0];

function say(words: string): void {
  find('#notice').textContent = [words, store.warning()].join(' ').trim();
}

/** Whatever a control cannot do is said, and changes nothing. */
function on(selector: string, event: string, act: () => unknown): void {
  find(selector).addEventListener(event, () =>
    Promise.resolve()
      .then(act)
      .catch((error) => say(messageOf(error))),
  );
}

function open(place: SourcePlace): void {
  const name = TABS.find((name) => exercise[name] === place.file);
  if (!name) return panels.open(place);
  tab(name).checked = true;
  drawEditor();
  // A new scenario goes under the Rule that the verdict names.
  const [, rule] = /^Rule {3}(.*)/m.exec(find('#verdict').textContent) ?? [];
  const rows = project.textOf(place.file).split('\n');
  editor.goTo(
    place.line ?? (rows.findIndex((row) => row.includes(`Rule: ${rule}`)) + 1 || undefined),
  );
}

function drawEditor(): void {
  const path = exercise[TABS.find((name) => tab(name).checked) ?? 'source'];
  editor.show(path, project.textOf(path));
}

function drawChoices(): void {
  const listed = course.exercises.filter((one) => one === exercise || project.route.includes(one));
  const label = (one: Exercise): string => `${nameOf(one)}${project.isGreen(one) ? ' ✓' : ''}`;
  chooser.replaceChildren(
    ...listed.map((one) => new Option(label(one), one.id, false, one === exercise)),
  );
  const left = project.route.filter((one) => !project.isGreen(one) && one !== exercise);
  const isLater = (one: Exercise): boolean =>
    course.exercises.indexOf(one) > course.exercises.indexOf(exercise);
  const next = left.find(isLater) ?? left.at(0);
  Object.assign(find('#next'), {
    hidden: !project.isGreen(exercise),
    textContent: next ? `Next: ${nameOf(next)} →` : 'All green! Download your work',
    onclick: () => (next ? (location.hash = next.id) : download(store)),
  });
  const change = store.lastChange(editablesOf(exercise));
  Object.assign(find('#undo'), { disabled: !change, textContent: `Undo ${change ?? ''}`.trim() });
}

/** After anything but typing has changed their files. */
function refresh(): void {
  drawEditor();
  drawChoices();
  loop.run(exercise, testFirst.checked);
}

async function begin(isToRun = true): Promise<void> {
  const chosen = (exercise = linkedExercise(say) ?? exercise);
  document.title = `${nameOf(chosen)} · Grid Kata`;
  project.layOut(ROOT, chosen);
  panels.begin(chosen, testFirst.checked);
  [tab('source').checked, find('#paths span').textContent] = [true, chosen.source];
  for (const name of ['sheet', 'ownTests'] as const)
    offer(name, store.read(chosen[name]) !== undefined);
  drawEditor();
  drawChoices();
  if (testFirst.checked) {
    for (const path of await beginExamples(trials, chosen))
      project.blanks.set(path, folderAt(ROOT).get(path)?.replace(TERMINAL_ONLY, '') ?? '');
    for (const name of ['sheet', 'ownTests']) offer(name, testFirst.checked);
  }
  if (isToRun) loop.run(exercise, testFirst.checked);
}

addEventListener('hashchange', () => {
  say('');
  void begin();
});
on('#exercise', 'change', () => (location.hash = chooser.value));
on('#paths', 'change', drawEditor);
on('#test-first', 'change', () => {
  store.set('test-first', testFirst.checked ? 'yes' : null);
  return begin();
});
on('#reset', 'click', () => {
  store.replace('the reset', Object.fromEntries(editablesOf(exercise).map((path) => [path, null])));
  say(`${nameOf(exercise)} is as it began. Undo brings your work back.`);
  return begin();
});
on('#skip', 'click', () => {
  store.replace('the model answer', {
    [exercise.source]: answerTo(exercise) ?? null,
  });
  say(`${exercise.source} is now the model answer. Undo brings yours back.`);
  refresh();
});
on('#undo', 'click', () => {
  say(`${nameOf(exercise)} is as it was before ${store.lastChange(editablesOf(exercise))}.`);
  store.undo(editablesOf(exercise));
  return begin();
});
on('#download', 'click', () => download(store));
on('#load', 'click', () => find('#zip').click());
on('#zip', 'change', async () => {
  const picker = find<HTMLInputElement>('#zip');
  const [zip] = picker.files ?? [];
  const texts = await textsIn(zip).finally(() => (picker.value = ''));
  store.replace('the load', texts);
  say(`Loaded ${count(Object.keys(texts).length, 'file')}. Undo brings back what you had.`);
  await begin(false);
  await loop.survey();
  refresh();
});
on('#solve', 'click', () => solveFor(project, exercise, false));
on('#generate', 'click', () => solveFor(project, exercise, true));

async function start(): Promise<void> {
  testFirst.checked = store.get('test-first') !== null;
  if (store.warning()) say('');
  if (loop.hasCrashed()) {
    Object.assign(find('#verdict'), { textContent: CRASHED, ariaBusy: 'false' });
    return begin(false);
  }
  await begin();
  if (store.get('build') === cargo.contents.build) return;
  store.set('build', cargo.contents.build);
  await loop.survey();
  drawChoices();
}

start().catch((error) => say(messageOf(error)));
