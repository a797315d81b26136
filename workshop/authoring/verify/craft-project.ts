// An empty folder, in which a lesson's commands run with neither the tool nor a network.

import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { TOOL } from '../../branches/git/git';
import { PACKAGES, readIfThere, remove, writeWhole } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { temporaryFolder } from '../../shared/temporary';
import { Block } from './pages';

interface Manifest {
  readonly version: string;
  readonly bin?: string | Record<string, string>;
  readonly devDependencies?: Record<string, string>;
}

/** Words that bash and PowerShell read alike. */
const PLAIN_COMMAND = /^\w+( [\w./-]+| "[\w .]+")*$/;

const TIME_LIMIT_MS = 180_000;

export class OwnProject {
  /** Holds the project, and beside it the caches of what runs there. */
  private readonly folder = temporaryFolder();
  private readonly root = join(this.folder, 'project');
  private readonly commands = new Map<string, string>();

  write(path: string, text: string): void {
    writeWhole(join(this.root, path), text);
  }

  /** The first command to fail, with all that it printed. */
  async failureOf({ content }: Block): Promise<string | undefined> {
    for (const line of content.trim().split('\n')) {
      const printed = line === 'npm install' ? this.install() : await this.run(line);
      if (printed !== undefined) return `"${line}"\n${stripVTControlCharacters(printed)}`;
    }
    return undefined;
  }

  close(): void {
    remove(this.folder);
  }

  /** Links only the packages that are asked for, so that an import of any other fails. */
  private install(): undefined {
    this.link('.bin');
    for (const [name, pin] of Object.entries(manifestIn(this.root)?.devDependencies ?? {})) {
      const ours = manifestIn(join(PACKAGES, name));
      if (!ours) throw new Refusal(`The lesson installs ${name}, which this course has not.`);
      const minor = ours.version.split('.', 2).join('.');
      if (pin !== minor)
        throw new Refusal(`The lesson should pin ${name} to "${minor}", not to "${pin}".`);
      this.link(name);
      const bins = typeof ours.bin === 'string' ? { [name]: ours.bin } : (ours.bin ?? {});
      for (const [command, script] of Object.entries(bins))
        this.commands.set(command, join(PACKAGES, name, script));
    }
  }

  private link(name: string): void {
    const path = join(this.root, 'node_modules', name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(join(PACKAGES, name), path, 'junction');
  }

  /** What the command printed, if it failed. */
  private run(line: string): Promise<string | undefined> {
    const [program, ...args] = this.wordsOf(line);
    const options = { cwd: this.root, env: newcomersEnv(this.folder), timeout: TIME_LIMIT_MS };
    return new Promise((resolve) =>
      execFile(program, args, options, (error, stdout) =>
        resolve(error ? stdout + error.message : undefined),
      ),
    );
  }

  private wordsOf(line: string): string[] {
    const [program, ...args] = [...line.matchAll(/"(.*?)"|\S+/g)].map(
      ([word, quoted]) => quoted ?? word,
    );
    if (!PLAIN_COMMAND.test(line) || !['git', 'npx'].includes(program))
      throw new Refusal(`"${line}" cannot be tried. Use plain git, npx or "npm install".`);
    if (program === 'git') return [program, ...args];
    const script = this.commands.get(args[0]);
    if (!script) throw new Refusal(`No package that is installed has the command of "${line}".`);
    return [process.execPath, script, ...args.slice(1)];
  }
}

function manifestIn(folder: string): Manifest | undefined {
  const text = readIfThere(folder, 'package.json');
  return text === undefined ? undefined : JSON.parse(text);
}

/** Without the author's own settings of git, npm and husky. */
function newcomersEnv(folder: string): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !/^(git_|npm_|husky)/i.test(name));
  const folders = ['XDG_CONFIG_HOME', 'TMPDIR', 'TEMP'].map((name) => [name, folder]);
  return {
    ...Object.fromEntries([...kept, ...folders]),
    GIT_CONFIG_GLOBAL: join(folder, 'gitconfig'),
    GIT_AUTHOR_NAME: TOOL.name,
    GIT_COMMITTER_NAME: TOOL.name,
    EMAIL: TOOL.email,
    npm_config_update_notifier: 'false',
  };
}
