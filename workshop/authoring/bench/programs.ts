import { spawnSync, SpawnSyncOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Refusal } from '../../shared/refusal';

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

/** The script behind `npm`, which Node can start without a shell. */
export function npmScript(): string {
  const script = process.env.npm_execpath;
  if (script && existsSync(script)) return script;
  throw new Refusal('This part times npm itself, so start it with "npm run bench".');
}
