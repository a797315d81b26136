// The left half of the page: whatever there is to read.

import { Exercise } from '../../../course/course';
import { parseFeature } from '../../../course/feature';
import { failuresOf, Problem, Result, SourcePlace } from '../../../course/verdict';
import { comparison } from '../../../learn/screen/comparison';
import { find } from '../../../tracks/draw/pages/browser/dom';
import { featureView, Results } from '../../feature';
import { cargo } from './cargo';
import { answerTo, course, textAt } from './project';
import { earnedBy } from './puzzle';
import { writeScreen } from './screen';
import { folderAt, readIfThere, ROOT } from './shims/files';

const chooser = find<HTMLSelectElement>('#file');
let exercise: Exercise;
let result: Result | undefined;
/** What a link has asked for. Otherwise the feature's tab follows the first failure. */
let wanted: SourcePlace | undefined;

find('#panels').onchange = chooser.onchange = draw;

/** One of a group of tabs. */
export function tab(name: string): HTMLInputElement {
  return find(`.tabs input[value="${name}"]`);
}

export function offer(name: string, isOffered: boolean): void {
  find(`.tabs label:has([value="${name}"])`).hidden = !isOffered;
}

export function begin(chosen: Exercise, isDriven: boolean): void {
  exercise = chosen;
  find('#lesson').innerHTML = cargo.lessons[exercise.id];
  // The address names the exercise, and should not scroll to its heading.
  document.querySelector('#lesson h1')?.removeAttribute('id');
  for (const link of document.querySelectorAll<HTMLAnchorElement>('#lesson a')) {
    link.target = '_blank';
    if (link.getAttribute('href') === `${exercise.id}.html#feature`)
      link.onclick = () => (open({ file: exercise.feature }), false);
  }
  const paths = [...folderAt(ROOT).keys()].filter(isReadable);
  chooser.replaceChildren(...paths.sort().map((path) => new Option(path)));
  offer('feature', !isDriven);
  offer('answer', answerTo(exercise) !== undefined);
  choose('lesson');
  update();
}

export function update(latest?: Result): void {
  [result, wanted] = [latest, undefined];
  offer('puzzle', earnedBy(exercise) !== undefined);
  draw();
}

export function open(place: SourcePlace): void {
  if (place.file.endsWith('.md')) return choose('lesson');
  if (place.file.endsWith('.feature')) {
    wanted = place;
    offer('feature', true);
    return choose('feature');
  }
  if (![...chooser.options].some(({ value }) => value === place.file))
    chooser.add(new Option(place.file));
  chooser.value = place.file;
  choose('files');
}

function choose(name: string): void {
  tab(name).checked = true;
  find('#panel').scrollTop = 0;
  draw();
}

/** The given code and earlier exercises of this track, and this exercise's tests. */
function isReadable(path: string): boolean {
  const owner = course.exercises.findIndex(({ source }) => source === path);
  const isNear = path.startsWith('src/grid/') || path.startsWith(`src/${exercise.track}/`);
  return path === exercise.spec || (isNear && owner < course.exercises.indexOf(exercise));
}

function draw(): void {
  const { value: name } = find<HTMLInputElement>('#panels :checked');
  for (const panel of document.querySelectorAll<HTMLElement>('#panel > *'))
    panel.hidden = panel.id !== name;
  if (name === 'files') find('#file-text').textContent = readIfThere(chooser.value) ?? '';
  if (name === 'feature') drawFeature();
  if (name === 'answer') {
    const [yours, answer = ''] = [textAt(exercise.source), answerTo(exercise)];
    writeScreen(find('#comparison'), comparison(exercise, yours, answer));
  }
}

function drawFeature(): void {
  const failed = result && failuresOf(result).find(({ at }) => at.file.endsWith('.feature'))?.at;
  const { file = exercise.feature, line } = wanted ?? failed ?? {};
  const text = readIfThere(file) ?? '';
  const context = { results: result && resultsIn(file, text, result), track: exercise.track };
  find('#feature').innerHTML = featureView(file, text, context).body.source;
  const marked = document.querySelector(`#feature [data-lines~="${line}"]`);
  marked?.setAttribute('aria-current', 'true');
  marked?.scrollIntoView({ block: 'nearest', container: 'nearest' } as ScrollIntoViewOptions);
}

/** A run lists its failures alone, so the rest have passed unless it was cut short. */
function resultsIn(file: string, text: string, { scenarios }: Result): Results {
  const { passed, total, failures } = scenarios;
  const hasRunAll = passed + failures.length === total && file === exercise.feature;
  const results = new Map<number, Problem | 'passed'>();
  for (const { location } of hasRunAll ? parseFeature(file, text).pickles : [])
    results.set(location?.line ?? 0, 'passed');
  for (const { at, problem } of failures) if (at.file === file) results.set(at.line ?? 0, problem);
  return results;
}
