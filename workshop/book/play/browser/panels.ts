// The left half of the page: whatever there is to read.

import { Exercise } from '../../../course/course';
import { failuresOf, Problem, Result, SourcePlace } from '../../../course/verdict';
import { comparison } from '../../../learn/screen/comparison';
import { puzzlesOf } from '../../../tracks';
import { drawnOf } from '../../../tracks/draw/drawn';
import { find } from '../../../tracks/draw/pages/browser/dom';
import { featureView, Results } from '../../feature';
import { writtenGrid } from '../../written-grid';
import { parseFeature } from '../../../course/feature';
import { cargo } from './cargo';
import { answerTo, course, Project } from './project';
import { earnedBy } from './puzzle';
import { writeScreen } from './screen';
import { folderAt, ROOT } from './shims/disk';

/** One of a group of tabs. */
export function tab(name: string): HTMLInputElement {
  return find(`.tabs input[value="${name}"]`);
}

export function offer(name: string, isOffered: boolean): void {
  find(`.tabs label:has([value="${name}"])`).hidden = !isOffered;
}

const chooser = find<HTMLSelectElement>('#file');

export class Panels {
  private exercise = course.exercises[0];
  private result?: Result;
  /** What a link has asked for. Otherwise the feature's tab follows the first failure. */
  private wanted?: SourcePlace;

  constructor(private readonly project: Project) {
    find('#panels').onchange = chooser.onchange = () => this.draw();
  }

  begin(exercise: Exercise, isDriven: boolean): void {
    [this.exercise, this.result, this.wanted] = [exercise, undefined, undefined];
    find('#lesson').innerHTML = cargo.contents.lessons[exercise.id];
    // The address names the exercise, and should not scroll to its heading.
    document.querySelector('#lesson h1')?.removeAttribute('id');
    for (const link of document.querySelectorAll<HTMLElement>(
      `#lesson [href="${exercise.id}.html#feature"]`,
    ))
      link.onclick = () => (this.open({ file: exercise.feature }), false);
    for (const link of document.querySelectorAll('#lesson a'))
      link.setAttribute('target', '_blank');
    const paths = [...folderAt(ROOT).keys()].filter((path) => this.isReadable(path));
    chooser.replaceChildren(...paths.sort().map((path) => new Option(path)));
    offer('feature', !isDriven);
    offer('answer', answerTo(exercise) !== undefined);
    offer('puzzle', earnedBy(this.project, exercise) !== undefined);
    this.choose('lesson');
  }

  update(result?: Result): void {
    [this.result, this.wanted] = [result, undefined];
    offer('puzzle', earnedBy(this.project, this.exercise) !== undefined);
    this.draw();
  }

  open(place: SourcePlace): void {
    if (place.file.endsWith('.md')) return this.choose('lesson');
    if (place.file.endsWith('.feature')) {
      this.wanted = place;
      offer('feature', true);
      return this.choose('feature');
    }
    if (![...chooser.options].some(({ value }) => value === place.file))
      chooser.add(new Option(place.file));
    chooser.value = place.file;
    this.choose('files');
  }

  private choose(name: string): void {
    tab(name).checked = true;
    find('#panel').scrollTop = 0;
    this.draw();
  }

  /** The given code and earlier exercises of this track, and this exercise's tests. */
  private isReadable(path: string): boolean {
    const { exercises } = course;
    const owner = exercises.findIndex(({ source }) => source === path);
    const isNear = path.startsWith('src/grid/') || path.startsWith(`src/${this.exercise.track}/`);
    return path === this.exercise.spec || (isNear && owner < exercises.indexOf(this.exercise));
  }

  private draw(): void {
    const { exercise, project } = this;
    const { value: name } = find<HTMLInputElement>('#panels :checked');
    for (const panel of document.querySelectorAll<HTMLElement>('#panel > *'))
      panel.hidden = panel.id !== name;
    if (name === 'files') find('#file-text').textContent = folderAt(ROOT).get(chooser.value) ?? '';
    if (name === 'answer')
      writeScreen(
        find('#comparison'),
        comparison(exercise, project.textOf(exercise.source), answerTo(exercise) ?? ''),
      );
    if (name === 'feature') this.drawFeature();
  }

  private drawFeature(): void {
    const failed =
      this.result && failuresOf(this.result).find(({ at }) => at.file.endsWith('.feature'))?.at;
    const { file = this.exercise.feature, line } = this.wanted ?? failed ?? {};
    const text = folderAt(ROOT).get(file) ?? '';
    const styles = drawnOf(puzzlesOf(course))
      .filter(({ name }) => name === this.exercise.track)
      .map(({ grids }) => grids);
    const context = {
      results: this.resultsIn(file, text),
      mentions: [],
      gridOf: (written: string) => writtenGrid(written, styles),
    };
    find('#feature').innerHTML = featureView(file, text, context).body.source;
    const marked = document.querySelector<HTMLElement>(`#feature [data-lines~="${line}"]`);
    marked?.setAttribute('aria-current', 'true');
    marked?.scrollIntoView({ block: 'nearest', container: 'nearest' } as ScrollIntoViewOptions);
  }

  /** A run lists its failures alone, so the rest have passed unless it was cut short. */
  private resultsIn(file: string, text: string): Results | undefined {
    if (!this.result) return undefined;
    const { passed, total, failures } = this.result.scenarios;
    const ran =
      passed + failures.length === total && file === this.exercise.feature
        ? parseFeature(file, text).pickles
        : [];
    return new Map<number, Problem | 'passed'>([
      ...ran.map(({ location }) => [location?.line ?? 0, 'passed'] as const),
      ...failures
        .filter(({ at }) => at.file === file)
        .map(({ at, problem }) => [at.line ?? 0, problem] as const),
    ]);
  }
}
