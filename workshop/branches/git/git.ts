import { spawnSync, SpawnSyncReturns } from 'node:child_process';
import { DISK_FULL, isDiskFull } from '../../shared/all-or-nothing';
import { Refusal } from '../../shared/refusal';

/** Who commits what the tool makes, so that nobody needs a git identity of their own. */
export const TOOL = { name: 'Grid Kata', email: 'tool@grid-kata.invalid' };

const CTRL_C_ON_WINDOWS = 0xc000013a;

/** Git's defaults for the settings that change what it prints, whatever the user has chosen. */
const SETTINGS = [
  'status.showUntrackedFiles=normal',
  'status.renames=true',
  'diff.renames=true',
  'log.follow=false',
  'log.showSignature=false',
  'i18n.logOutputEncoding=UTF-8',
  'i18n.commitEncoding=UTF-8',
].flatMap((setting) => ['-c', setting]);

interface GitOptions {
  readonly input?: string | Buffer;
  readonly env?: NodeJS.ProcessEnv;
}

/** Runs git in one repository, whatever repository a calling hook may have pointed it at. */
export class Git {
  constructor(readonly root: string) {}

  /** What git printed, less the last line end. */
  run(args: readonly string[], options?: GitOptions): string {
    return this.bytes(args, options).toString().replace(/\n$/, '');
  }

  bytes(args: readonly string[], options?: GitOptions): Buffer {
    const { status, stdout, stderr } = this.spawn(args, options);
    if (status === 0) return stdout;
    const words = `"git ${args[0]}" failed:\n${stderr.toString().trim()}`;
    throw new Refusal(isDiskFull(this.root, words) ? DISK_FULL : words);
  }

  /** As `run`, but undefined if git says no. */
  ask(args: readonly string[], options?: GitOptions): string | undefined {
    const { status, stdout } = this.spawn(args, options);
    return status === 0 ? stdout.toString().replace(/\n$/, '') : undefined;
  }

  /** The entries of output that `-z` has separated. */
  list(args: readonly string[], options?: GitOptions): string[] {
    return this.run(args, options)
      .split('\0')
      .filter((entry) => entry !== '');
  }

  /** The hash of the commit that `name` stands for, if this repository has it. */
  commitOf(name: string): string | undefined {
    return this.ask(['rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`]);
  }

  isAncestor(older: string, newer: string): boolean {
    return this.ask(['merge-base', '--is-ancestor', older, newer]) !== undefined;
  }

  /** Undefined when HEAD is detached. */
  branch(): string | undefined {
    return this.ask(['symbolic-ref', '--quiet', 'HEAD'])?.replace('refs/heads/', '');
  }

  fileAt(commit: string, path: string): string | undefined {
    const { status, stdout } = this.spawn(['cat-file', 'blob', `${commit}:${path}`]);
    return status === 0 ? stdout.toString() : undefined;
  }

  private spawn(
    args: readonly string[],
    { input, env }: GitOptions = {},
  ): SpawnSyncReturns<Buffer> {
    const result = spawnSync('git', [...SETTINGS, ...args], {
      cwd: this.root,
      input,
      maxBuffer: Infinity,
      env: {
        ...process.env,
        GIT_DIR: undefined,
        GIT_WORK_TREE: undefined,
        GIT_INDEX_FILE: undefined,
        GIT_AUTHOR_NAME: TOOL.name,
        GIT_AUTHOR_EMAIL: TOOL.email,
        GIT_COMMITTER_NAME: TOOL.name,
        GIT_COMMITTER_EMAIL: TOOL.email,
        GIT_LITERAL_PATHSPECS: '1',
        HUSKY: '0',
        ...env,
      },
    });
    if (result.error && 'code' in result.error && result.error.code === 'ENOENT') {
      throw new Refusal(
        'This needs git, which is not on the PATH. Install it from https://git-scm.com, then try again.',
      );
    }
    // Ctrl-C reaches git first, and a git that was stopped must not be taken to have said no.
    if (result.signal === 'SIGINT' || result.status === CTRL_C_ON_WINDOWS) process.exit(130);
    if (result.signal) throw new Error(`"git ${args[0]}" was stopped by ${result.signal}.`);
    return result;
  }
}
