import { ChildProcess, fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { Duplex, Readable } from 'node:stream';
import { Problem } from '../course/verdict';
import { realPath } from '../shared/files';
import { stripControls } from '../shared/text';
import { compileFor, confinedTo } from './confinement';
import { Overseer } from './overseer';
import { traceOf } from './problem';
import {
  COMPILER,
  Limits,
  Listeners,
  LOADING_SECONDS,
  Outcome,
  Report,
  REPORTS,
  Request,
} from './protocol';

export interface ChildOptions {
  readonly env?: NodeJS.ProcessEnv;
  /** V8's own cap. Above the usual memory limit, so that the sentinel can explain before V8 aborts. */
  readonly heapMegabytes?: number;
  /** Runs at a low priority, so that it gives way to a run that someone is waiting for. */
  readonly isBackground?: boolean;
  /** For other people's code: see confinement.ts. */
  readonly isConfined?: boolean;
}

type Reason = NonNullable<Problem['reason']>;

/** A child loads the same copy of the tool as its jobs come from, whatever course it works on. */
const TOOL = realPath(join(__dirname, '..'));

const OUT_OF_MEMORY = /out of memory|invalid (table )?size|invalid array length/i;

/** One child process, seen from its parent. What runs in it is in inside/. */
export class Child {
  alive = true;
  private readonly process: ChildProcess;
  private readonly closed: Promise<unknown>;
  private readonly tool: string;
  private readonly overseer?: Overseer;
  private listener?: (report?: Report) => void;
  private lastWords = '';
  private isDebugged = false;

  constructor(
    private readonly root: string,
    { env, heapMegabytes = 4096, isBackground, isConfined }: ChildOptions,
  ) {
    const launch = isConfined ? confinedTo(root) : { execArgv: [], env: process.env };
    this.tool = isConfined ? join(root, 'workshop') : TOOL;
    this.process = fork(join(this.tool, 'guard', 'inside', 'main.ts'), {
      cwd: root,
      env: { ...launch.env, FORCE_COLOR: '0', NO_COLOR: undefined, ...env },
      execArgv: [
        ...launch.execArgv,
        '--require',
        join(this.tool, 'launcher', 'typescript.js'),
        `--max-old-space-size=${heapMegabytes}`,
        // With a cap so high, V8 would let the heap grow fourfold between collections.
        '--heap-growing-percent=30',
      ],
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'ipc', isConfined ? 'pipe' : 'ignore'],
    });
    const compiler = this.process.stdio.at(COMPILER);
    if (compiler instanceof Duplex) compileFor(compiler);
    if (isConfined)
      this.overseer = new Overseer(this.process.pid, (reason) =>
        this.hear(JSON.stringify({ type: 'stopped', reason, stack: '' })),
      );
    if (isBackground) giveWay(this.process);
    this.process.stderr?.on('data', (chunk) => this.hearNode(String(chunk)));
    this.process.on('error', (error) => this.hearNode(error.message));
    const reports = this.process.stdio[REPORTS];
    if (reports instanceof Readable)
      createInterface({ input: reports }).on('line', (line) => this.hear(line));
    this.closed = new Promise((resolve) => this.process.on('close', resolve)).then(() => {
      this.alive = false;
      this.listener?.();
    });
  }

  ask<Value, Progress>(request: Request, listeners: Listeners<Progress>): Promise<Outcome<Value>> {
    return new Promise((resolve) => {
      const finish = (outcome: Outcome<Value>): void => {
        this.listener = undefined;
        this.overseer?.allow(0);
        resolve(outcome);
      };
      const stopped = (message: string): void =>
        finish({ problem: { kind: 'stopped', message, trace: [] } });
      const cutOff = (reason: Reason, trace: Problem['trace'] = []): void =>
        finish({
          problem: { kind: 'stopped', reason, message: explain(reason, request.limits), trace },
        });
      this.listener = (report) => {
        if (!report && OUT_OF_MEMORY.test(this.lastWords)) cutOff('memory');
        else if (!report) stopped(this.causeOfDeath());
        else if (report.type === 'clock') this.overseer?.allow(report.seconds);
        else if (report.type === 'progress') listeners.onProgress?.(report.value as Progress);
        else if (report.type === 'printed') listeners.onPrint?.(stripControls(report.text));
        else if (report.type === 'threw') finish({ problem: report.problem });
        else if (report.type === 'returned')
          finish({ value: report.value as Value, loaded: report.loaded });
        else cutOff(report.reason, traceOf(report.stack, this.root));
      };
      this.overseer?.allowGrowth(request.limits.megabytes);
      this.overseer?.allow(LOADING_SECONDS);
      this.process.send({ ...request, file: join(this.tool, relative(TOOL, request.file)) });
    });
  }

  async end(): Promise<void> {
    this.alive = false;
    this.process.kill('SIGKILL');
    await this.closed;
  }

  private hear(line: string): void {
    // A killed child may leave half a line.
    let report: Report;
    try {
      report = JSON.parse(line);
    } catch {
      return;
    }
    if (!Object(report).type) return;
    if (report.type === 'stopped' && this.isDebugged && report.reason !== 'exit') return;
    if (report.type === 'stopped' || ('isClean' in report && !report.isClean)) void this.end();
    this.listener?.(report);
  }

  /** Only Node itself writes to the child's stderr, and nowhere else does it tell of a debugger. */
  private hearNode(text: string): void {
    this.lastWords = (this.lastWords + text).slice(-8000);
    if (!this.overseer && this.lastWords.includes('Debugger attached')) this.isDebugged = true;
  }

  private causeOfDeath(): string {
    const how = this.process.signalCode ?? `status ${this.process.exitCode}`;
    // Node first quotes the line that threw, which in a library may be very long.
    const said = this.lastWords.replace(/^.{400,}\n/gm, '');
    return `The process that ran the code ended early (${how}).\n${said.slice(0, 600)}`.trim();
  }
}

function giveWay({ pid }: ChildProcess): void {
  try {
    if (pid) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It has ended, or its priority is lower already.
  }
}

function explain(reason: Reason, { seconds, megabytes }: Limits): string {
  const orSlow = (what: string, setting: string): string =>
    `If the code is right but ${what}, raise the environment variable ${setting}.`;
  return {
    time: `Timed out after ${seconds} s. Is there an endless loop?\n${orSlow('slow', 'KATA_TIME_LIMIT')}`,
    memory: `Ran out of memory (limit ${megabytes} MB). Is there an endless loop?\n${orSlow('hungry', 'KATA_MEMORY_LIMIT')}`,
    exit: 'The code called process.exit, which ends the run before it can be judged.',
  }[reason];
}
