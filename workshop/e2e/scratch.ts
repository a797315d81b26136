// Scratch repositories for the end-to-end tests. Each lies in a path with a space and an accent,
// and git there has no identity and core.autocrlf=true, as on a laptop set up five minutes ago.

import { spawnSync, SpawnSyncOptions } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';
import { loadCourse } from '../course/course';
import { realPath, remove, ROOT } from '../shared/files';
import { temporaryFolder } from '../shared/temporary';
import { copyCourse, Selection } from './copy-course';

const top = temporaryFolder(join(tmpdir(), 'kata café '));
afterAll(() => remove(top));

// Nothing here needs to be small, or to outlive a crash.
writeFileSync(
  join(top, 'gitconfig'),
  '[core]\nautocrlf = true\ncompression = 0\nfsync = none\n[maintenance]\nauto = false\n[user]\nuseConfigOnly = true\n',
);

export const ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(CI|GIT_.*|npm_.*|INIT_CWD|KATA_.*|.*COLOR|HUSKY)$/.test(name),
    ),
  ),
  GIT_CONFIG_GLOBAL: join(top, 'gitconfig'),
  GIT_CONFIG_NOSYSTEM: '1',
};

let made = 0;

/** A path at which nothing exists yet. It is removed when the test file ends. */
export function scratchPath(name = `folder ${++made}`) {
  return join(top, name);
}

export class Scratch {
  constructor(readonly root: string) {}

  /** A repository whose main is this work tree, with the course that `copyCourse` makes of it. */
  static course(selection: Selection = ['01', '02', '03']) {
    const scratch = new Scratch(scratchPath());
    copyCourse(scratch.root, selection);
    scratch.git('init', '--quiet', '--initial-branch=main');
    scratch.commit('Add the course');
    return scratch.withDependencies();
  }

  /** `options` are those of `git clone`. */
  clone(...options: string[]) {
    const root = scratchPath();
    this.git('clone', '--quiet', '--no-local', ...options, this.root, root);
    return new Scratch(root).withDependencies();
  }

  /** What unpacking a ZIP of a branch gives: its files, and no `.git`. */
  download(branch: string) {
    const unpacked = this.clone('--branch', branch);
    remove(unpacked.path('.git'));
    return unpacked;
  }

  /** Shares this repository's node_modules, in place of `npm ci`. */
  withDependencies() {
    symlinkSync(realPath(join(ROOT, 'node_modules')), this.path('node_modules'), 'junction');
    return this;
  }

  installHooks() {
    this.node(['workshop/launcher/prepare.js']);
    return this;
  }

  kata(...args: string[]) {
    return this.node(['workshop/bin.js', ...args]);
  }

  node(args: string[], options: SpawnSyncOptions = {}) {
    return this.run(process.execPath, args, options);
  }

  run(program: string, args: string[], options: SpawnSyncOptions = {}) {
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd: this.root,
      timeout: 280_000,
      maxBuffer: Infinity,
      ...options,
      env: { ...ENV, ...options.env },
    });
    return { status, stdout: String(stdout), stderr: String(stderr) };
  }

  git(...args: string[]) {
    const { status, stdout, stderr } = this.run('git', args);
    if (status !== 0) throw new Error(`git ${args.join(' ')} failed:\n${stderr}`);
    return stdout.trimEnd();
  }

  /** Commits everything as a participant would, and returns what the hooks printed. */
  commit(message = 'Work') {
    this.git('add', '--all');
    const identity = ['-c', 'user.name=Participant', '-c', 'user.email=participant@example.com'];
    const { status, stderr } = this.run('git', [
      ...identity,
      'commit',
      '--quiet',
      '--message',
      message,
    ]);
    if (status !== 0) throw new Error(`git commit failed:\n${stderr}`);
    return stderr;
  }

  path(path: string) {
    return join(this.root, path);
  }

  read(path: string) {
    return readFileSync(this.path(path), 'utf8');
  }

  write(path: string, text: string) {
    mkdirSync(dirname(this.path(path)), { recursive: true });
    writeFileSync(this.path(path), text);
  }

  /** Replaces text that must be there. */
  edit(path: string, from: string | RegExp, to: string) {
    const edited = this.read(path).replace(from, to);
    if (edited === this.read(path)) throw new Error(`${path} does not have ${from}`);
    this.write(path, edited);
  }

  /** Writes the model answer as a participant's own: right, but not the same text. */
  solve(id: string) {
    const exercise = loadCourse(this.root).exercises.find((exercise) => exercise.id === id);
    if (!exercise) throw new Error(`There is no exercise ${id}`);
    this.write(exercise.source, `// My own work\n${this.read(exercise.solution)}`);
  }
}
