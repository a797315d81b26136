// What the parts share: the programs that they time, and the files that those work on.

import { spawnSync, SpawnSyncOptions } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Exercise } from '../../course/course';
import { applyEdits, mistakesOf } from '../../course/mistakes';
import { modelAnswer } from '../../course/state';
import { PACKAGES } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { temporaryFolder } from '../../shared/temporary';

export const KATA = join('workshop', 'bin.js');
export const CUCUMBER = ['exec', '--no', '--', 'cucumber-js'];

/** The median of so many times counts. */
export const ROUNDS = 5;
/** A participant thinks between saves, and the tool prepares the next run meanwhile. */
export const THINKING_MS = 3000;

/** As on a participant's laptop: under CI nothing is remembered, and a setting would move a limit. */
export const ENV: NodeJS.ProcessEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(CI|KATA_.*|npm_.*|INIT_CWD)$/.test(name)),
);

export interface Finished {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
  readonly milliseconds: number;
}

export function runNode(args: readonly string[], options: SpawnSyncOptions = {}): Finished {
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    timeout: 600_000,
    maxBuffer: Infinity,
    ...options,
    env: { ...ENV, ...options.env },
  });
  const milliseconds = performance.now() - began;
  return { status, stdout: String(stdout), stderr: String(stderr), milliseconds };
}

/** By the script behind `npm`, which Node can start without a shell. */
export function runNpm(args: readonly string[], cwd: string): Finished {
  const script = process.env.npm_execpath;
  if (script && existsSync(script)) return runNode([script, ...args], { cwd });
  throw new Refusal('This part times npm itself, so start it with "npm run bench".');
}

/** A scratch clone of the last commit, on a participant's branch if there is an exercise to `start`. */
export function cloneOf(root: string, start?: Exercise): string {
  const cwd = temporaryFolder();
  const clone = spawnSync('git', ['clone', '--quiet', root, cwd], { encoding: 'utf8' });
  if (clone.status !== 0) throw new Refusal(`This part needs a git clone. ${clone.stderr ?? ''}`);
  symlinkSync(PACKAGES, join(cwd, 'node_modules'), 'junction');
  if (!start) return cwd;
  const { status, stderr } = runNode([KATA, 'start', start.id], { cwd });
  if (status === 0) return cwd;
  throw new Refusal(`${start.id} could not be started. ${stderr}`);
}

/** The model answer, or its first known mistake, with a nonce: the runners cache by content. */
export function freshCode(root: string, exercise: Exercise, isGreen: boolean): string {
  const edits = isGreen ? [] : mistakesOf(root, exercise)[0].edits;
  return `${applyEdits(modelAnswer(root, exercise), edits)}// ${Math.random()}\n`;
}
