import { Failure, Problem, Run, Spec } from '../course/verdict';
import { Progress } from './protocol';

/** Collects a child's progress into a `Run`. */
export class RunLog {
  private total = 0;
  private passed = 0;
  private readonly failures: Failure[] = [];
  private running?: Spec;
  private output = '';

  hear(progress: Progress): void {
    if (progress.type === 'planned') this.total += progress.specs;
    if (progress.type === 'printed') this.output += progress.text;
    if (progress.type === 'began') [this.running, this.output] = [progress.spec, ''];
    if (progress.type === 'ended' && this.running) {
      if (progress.failure)
        this.failures.push({ ...this.running, ...progress.failure, output: this.output });
      else this.passed += 1;
      this.running = undefined;
    }
  }

  /** If a problem ended the run, it counts against the spec that was running, or else against `file`. */
  finish(file: string, problem?: Problem): Run {
    const spec = this.running ?? {
      title: 'The specs could not be loaded',
      at: { file },
      isOutsideSpecs: true,
    };
    const failures = problem
      ? [...this.failures, { ...spec, problem, output: this.output }]
      : this.failures;
    return {
      passed: this.passed,
      total: Math.max(this.total, this.passed + failures.length),
      failures,
    };
  }
}
