// guard/child.ts, with a worker for a child.

import { Problem } from '../../../../course/verdict';
import { traceOf } from '../../../../guard/problem';
import { Listeners, LOADING_SECONDS, Outcome, Report, Request } from '../../../../guard/protocol';
import { addressOf, cargo } from '../cargo';
import { folderAt, ROOT } from './files';

/** The worker keeps its own clock in each loop. This is for whatever else never ends. */
const PATIENCE = 2;

const RUNNER = addressOf(cargo.runner);
let spare: Worker | undefined;

export class Child {
  alive = true;
  private readonly worker = spare ?? new Worker(RUNNER);
  private finish?: (outcome: Outcome<never>) => void;

  constructor(private readonly root: string) {
    spare = undefined;
  }

  ask<Value, Progress>(request: Request, listeners: Listeners<Progress>): Promise<Outcome<Value>> {
    return new Promise((resolve) => {
      let timer = 0;
      const finish = (outcome: Outcome<Value>): void => {
        window.clearTimeout(timer);
        this.finish = undefined;
        spare ??= new Worker(RUNNER);
        resolve(outcome);
      };
      const timeOut = (trace: Problem['trace'] = []): void => {
        const message = `Timed out after ${request.limits.seconds} s. Is there an endless loop?`;
        finish({ problem: { kind: 'stopped', reason: 'time', message, trace } });
        void this.end();
      };
      const allow = (seconds: number): void => {
        window.clearTimeout(timer);
        timer = window.setTimeout(() => timeOut(), seconds * PATIENCE * 1000);
      };
      this.finish = finish;
      this.worker.onerror = ({ message }) => void this.end(message);
      this.worker.onmessage = ({ data }) => {
        const report: Report = JSON.parse(data);
        if (report.type === 'clock') allow(report.seconds);
        else if (report.type === 'progress') listeners.onProgress?.(report.value as Progress);
        else if (report.type === 'printed') listeners.onPrint?.(report.text);
        else if (report.type === 'stopped') timeOut(traceOf(report.stack, ROOT));
        else if (report.type === 'threw') finish({ problem: report.problem });
        else finish({ value: report.value as Value, loaded: [] });
        if ('isClean' in report && !report.isClean) void this.end();
      };
      allow(LOADING_SECONDS);
      this.worker.postMessage({ ...request, files: folderAt(this.root) });
    });
  }

  async end(message = 'The run was cancelled.'): Promise<void> {
    this.alive = false;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.finish?.({ problem: { kind: 'stopped', message, trace: [] } });
  }
}
