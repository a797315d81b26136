// guard/child.ts. A job brings all its files along, so any idle worker will do for a child.

import { Problem } from '../../../../course/verdict';
import { traceOf } from '../../../../guard/problem';
import { Listeners, LOADING_SECONDS, Outcome, Report, Request } from '../../../../guard/protocol';
import { addressOf, cargo } from '../cargo';
import { folderAt, ROOT } from './files';

/** The worker keeps its own clock in each loop. This is for whatever else never ends. */
const PATIENCE = 2;
const RUNNER = addressOf(cargo.runner);

/** The warmest comes last. Before it is a spare, in case it has to be ended. */
const idle: Worker[] = [];

export class Child {
  readonly alive = true;
  private stop?: (message: string) => void;

  constructor(private readonly root: string) {}

  ask<Value, Progress>(request: Request, listeners: Listeners<Progress>): Promise<Outcome<Value>> {
    const worker = idle.pop() ?? new Worker(RUNNER);
    return new Promise((resolve) => {
      let timer = 0;
      const finish = (outcome: Outcome<Value>, isClean = false): void => {
        window.clearTimeout(timer);
        [this.stop, worker.onmessage, worker.onerror] = [undefined, null, null];
        if (isClean) idle.push(worker);
        else worker.terminate();
        if (idle.length < 2) idle.unshift(new Worker(RUNNER));
        resolve(outcome);
      };
      const timeOut = (trace: Problem['trace'] = []): void => {
        const message = `Timed out after ${request.limits.seconds} s. Is there an endless loop?`;
        finish({ problem: { kind: 'stopped', reason: 'time', message, trace } });
      };
      const allow = (seconds: number): void => {
        window.clearTimeout(timer);
        timer = window.setTimeout(() => timeOut(), seconds * PATIENCE * 1000);
      };
      this.stop = (message) => finish({ problem: { kind: 'stopped', message, trace: [] } });
      worker.onerror = ({ message }) => this.stop?.(message);
      worker.onmessage = ({ data }) => {
        const report: Report = JSON.parse(data);
        if (report.type === 'clock') allow(report.seconds);
        else if (report.type === 'progress') listeners.onProgress?.(report.value as Progress);
        else if (report.type === 'printed') listeners.onPrint?.(report.text);
        else if (report.type === 'stopped') timeOut(traceOf(report.stack, ROOT));
        else if (report.type === 'threw') finish({ problem: report.problem });
        else finish({ value: report.value as Value, loaded: [] }, report.isClean);
      };
      allow(LOADING_SECONDS);
      worker.postMessage({ ...request, files: folderAt(this.root) });
    });
  }

  async end(): Promise<void> {
    this.stop?.('The run was cancelled.');
  }
}
