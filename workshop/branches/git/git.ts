import { spawnSync, SpawnSyncReturns } from 'node:child_process';
import { DISK_FULL, isDiskFull } from '../../shared/all-or-nothing';
import { readIfThere } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { gitFolder } from '../work/notes';

/** Who commits what the tool makes, so that nobody needs a git identity of their own. */
export const TOOL = { name: 'Grid Kata', email: 'tool@grid-kata.invalid' };

const CTRL_C_ON_WINDOWS = 0xc000013a;
const HASH = /^[0-9a-f]{40,64}$/;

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
  ask(args: readonly string[]): string | undefined {
    const { status, stdout } = this.spawn(args);
    return status === 0 ? stdout.toString().replace(/\n$/, '') : undefined;
  }

  /** The entries of output that `-z` has separated. */
  list(args: readonly string[]): string[] {
    return this.run(args).split('\0').filter(Boolean);
  }

  /** The hash of the commit that `name` stands for, if this repository has it. */
  commitOf(name: string): string | undefined {
    const args = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`];
    return (name === 'HEAD' && headInFiles(this.root)?.commit) || this.ask(args);
  }

  isAncestor(older: string, newer: string): boolean {
    return this.ask(['merge-base', '--is-ancestor', older, newer]) !== undefined;
  }

  /** Undefined when HEAD is detached. */
  branch(): string | undefined {
    const ref = headInFiles(this.root)?.ref ?? this.ask(['symbolic-ref', '--quiet', 'HEAD']);
    return ref?.replace('refs/heads/', '');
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

type Question<T> = (git: Git, name: string) => T;

/** What a hash names cannot change, so each question about one, or about HEAD's, is asked only once. */
export function remembering<T>(question: Question<T>): Question<T> {
  const asked = new WeakMap<Git, Map<string, { answer: T }>>();
  return (git, name) => {
    const hash = (name === 'HEAD' && headInFiles(git.root)?.commit) || name;
    if (!HASH.test(hash)) return question(git, name);
    const answers = asked.get(git) ?? new Map<string, { answer: T }>();
    const known = answers.get(hash) ?? { answer: question(git, hash) };
    asked.set(git, answers.set(hash, known));
    return known.answer;
  };
}

/** Far quicker than starting git. Undefined unless HEAD is a branch that has a file of its own. */
function headInFiles(root: string): { ref: string; commit: string } | undefined {
  const folder = gitFolder(root);
  const ref = folder && /^ref: (.+)/.exec(readIfThere(folder, 'HEAD') ?? '')?.[1];
  const commit = ref && readIfThere(folder, ref)?.trim();
  return commit && HASH.test(commit) ? { ref, commit } : undefined;
}
