import { EMPTY_TEST } from '../course/specs';
import { Failure, Problem, Run, Spec } from '../course/verdict';
import { Listeners } from '../guard/protocol';
import type { Ending, Progress } from './progress';

export interface Entry {
  readonly spec: Spec;
  ending?: Ending;
  output: string;
}

/** Collects a child's progress into a `Run`. */
export class RunLog implements Listeners<Progress> {
  private planned = 0;
  private readonly entries = new Map<string, Entry>();
  private latest?: Entry;
  private early = '';

  readonly onProgress = (progress: Progress): void => {
    if (progress.type === 'planned') this.planned += 1;
    else if (progress.type === 'began')
      this.entries.set(progress.id, (this.latest = { spec: progress.spec, output: '' }));
    else Object.assign(this.entries.get(progress.id) ?? {}, { ending: progress.ending });
  };

  readonly onPrint = (text: string): void => {
    if (this.latest) this.latest.output += text;
    else this.early += text;
  };

  /** Each spec that ended. If a problem ended the run, it counts against the one that was running. */
  ended(problem?: Problem): Entry[] {
    const entries = [...this.entries.values()];
    const running = entries.findLast(({ ending }) => !ending);
    return entries
      .map((entry) => (problem && entry === running ? { ...entry, ending: { problem } } : entry))
      .filter(({ ending }) => ending);
  }

  /** A problem that came while no spec was running counts against `file`. */
  finish(file: string, problem?: Problem): Run {
    const ended = this.ended(problem);
    const failures = ended.flatMap(({ spec, ending, output }): Failure[] =>
      typeof ending === 'object' ? [{ ...spec, ...ending, output }] : [],
    );
    if (problem && !failures.some((failure) => failure.problem === problem)) {
      const isOutsideSpecs = ended.length === 0;
      const title = isOutsideSpecs ? 'The specs could not be loaded' : 'Between or after the specs';
      failures.push({ title, at: { file }, isOutsideSpecs, problem, output: this.early });
    }
    const passed = ended.filter(({ ending }) => ending === 'passed').length;
    const empty = ended.filter(({ ending }) => ending === 'hollow').map(({ spec }) => spec);
    const hollow = empty.filter(({ title }) => title !== EMPTY_TEST);
    const planned = this.planned - (empty.length - hollow.length);
    const total = Math.max(planned, passed + hollow.length + failures.length);
    return { passed, total, failures, ...(hollow.length > 0 && { hollow }) };
  }
}
