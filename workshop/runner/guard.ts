import { ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { Problem } from '../course/verdict';
import { traceOf } from './problem';
import {
  JobInput,
  JobName,
  JobOutput,
  Limits,
  Progress,
  Report,
  REPORTS,
  Request,
} from './protocol';

export type Outcome<Value> =
  | { readonly value: Value; readonly loaded: readonly string[]; readonly problem?: undefined }
  | { readonly problem: Problem };

export interface GuardOptions {
  readonly env?: NodeJS.ProcessEnv;
  /** V8's own cap. Above the usual memory limit, so that the sentinel can explain before V8 aborts. */
  readonly heapMegabytes?: number;
}

/**
 * A child process in which `src/` may hang, crash or exit without harm. It does one job at a time,
 * in the order asked, with `root` as its working folder. Once it has died, every job fails.
 */
export class Guard {
  alive = true;
  private readonly child: ChildProcess;
  private readonly closed: Promise<void>;
  private queue: Promise<unknown> = Promise.resolve();
  private listener?: (report: Report) => void;
  private lastWords = '';

  constructor(
    private readonly root: string,
    { env, heapMegabytes = 4096 }: GuardOptions = {},
  ) {
    this.child = fork(join(__dirname, 'child', 'main.ts'), {
      cwd: root,
      env: { ...process.env, FORCE_COLOR: '0', NO_COLOR: undefined, ...env },
      execArgv: [
        '--require',
        join(__dirname, '..', 'launcher', 'typescript.js'),
        `--max-old-space-size=${heapMegabytes}`,
      ],
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.child.stderr?.on(
      'data',
      (chunk) => (this.lastWords = (this.lastWords + chunk).slice(-8000)),
    );
    this.child.on('error', (error) => (this.lastWords += error.message));
    const reports = this.child.stdio[REPORTS];
    if (reports instanceof Readable)
      createInterface({ input: reports }).on('line', (line) => this.hear(line));
    this.closed = new Promise<void>((resolve) => this.child.on('close', () => resolve())).then(
      () => {
        this.alive = false;
      },
    );
  }

  run<Name extends JobName>(
    job: Name,
    input: JobInput<Name>,
    limits: Limits,
    onProgress?: (progress: Progress) => void,
  ): Promise<Outcome<JobOutput<Name>>> {
    const outcome = this.queue.then(() =>
      this.ask<JobOutput<Name>>({ job, input, limits }, onProgress),
    );
    this.queue = outcome;
    return outcome;
  }

  close(): Promise<void> {
    this.alive = false;
    this.child.kill('SIGKILL');
    return this.closed;
  }

  private hear(line: string): void {
    // A killed child may leave half a line.
    let report: Report;
    try {
      report = JSON.parse(line);
    } catch {
      return;
    }
    this.listener?.(report);
  }

  private ask<Value>(
    request: Request,
    onProgress?: (progress: Progress) => void,
  ): Promise<Outcome<Value>> {
    return new Promise((resolve) => {
      const finish = (outcome: Outcome<Value>): void => {
        this.listener = undefined;
        resolve(outcome);
      };
      this.listener = (report) => {
        if (report.type === 'returned')
          finish({ value: report.value as Value, loaded: report.loaded });
        else if (report.type === 'threw') finish({ problem: report.problem });
        else if (report.type === 'stopped') {
          void this.close();
          finish(stopped(explain(report.reason, request.limits), traceOf(report.stack, this.root)));
        } else onProgress?.(report);
      };
      void this.closed.then(() => resolve(stopped(this.causeOfDeath(request.limits), [])));
      if (this.alive) this.child.send(request);
    });
  }

  private causeOfDeath(limits: Limits): string {
    if (/out of memory|invalid (table )?size|invalid array length/i.test(this.lastWords))
      return explain('memory', limits);
    const how = this.child.signalCode ?? `status ${this.child.exitCode}`;
    return `The process that ran the code ended early (${how}).\n${this.lastWords.slice(0, 600)}`.trim();
  }
}

function stopped(message: string, trace: Problem['trace']): { problem: Problem } {
  return { problem: { kind: 'stopped', message, trace } };
}

function explain(reason: 'time' | 'memory' | 'exit', { seconds, megabytes }: Limits): string {
  const orSlow = (what: string, setting: string): string =>
    `If the code is right but ${what}, raise the environment variable ${setting}.`;
  return {
    time: `Timed out after ${seconds} s. Is there an endless loop?\n${orSlow('slow', 'KATA_TIME_LIMIT')}`,
    memory: `Ran out of memory (limit ${megabytes} MB). Is there an endless loop?\n${orSlow('hungry', 'KATA_MEMORY_LIMIT')}`,
    exit: 'The code called process.exit, which ends the run before it can be judged.',
  }[reason];
}
