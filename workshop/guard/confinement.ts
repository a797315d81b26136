// Runs other people's code under Node's permission model. inside/confined.js closes what that leaves open.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Duplex } from 'node:stream';
import { transform } from 'esbuild';
import { PACKAGES } from '../shared/files';

/** The one folder of a confined project that may be written. */
export const SCRATCH = '.scratch';

interface Launch {
  readonly execArgv: string[];
  readonly env: NodeJS.ProcessEnv;
}

/** `root` holds its own copy of the tool, and no link: Node follows one wherever it leads. */
export function confinedTo(root: string): Launch {
  const scratch = join(root, SCRATCH);
  mkdirSync(scratch, { recursive: true });
  const isNode20 = process.versions.node.startsWith('20.');
  return {
    execArgv: [
      // SQLite opens files by itself, unchecked.
      ...(isNode20 ? ['--experimental-permission'] : ['--permission', '--no-experimental-sqlite']),
      `--allow-fs-read=${join(root, '*')}`,
      `--allow-fs-read=${join(PACKAGES, '*')}`,
      `--allow-fs-write=${join(scratch, '*')}`,
      // For Jest's resolver. Never --allow-worker: a worker can be started without these limits.
      '--allow-addons',
      '--no-warnings',
      `--require=${join(root, 'workshop', 'guard', 'inside', 'confined.js')}`,
    ],
    env: { NODE_PATH: PACKAGES, TMPDIR: scratch, TEMP: scratch, TSX_DISABLE_CACHE: '1' },
  };
}

/** esbuild is a process, which a confined child cannot start. So it sends its TypeScript here. */
export function compileFor(child: Duplex): void {
  const compile = async (line: string): Promise<object> => {
    const [code, options] = JSON.parse(line);
    return { result: await transform(code, options) };
  };
  createInterface({ input: child })
    .on('error', () => undefined)
    .on('line', (line) =>
      compile(line)
        .catch(({ message }: Error) => ({ message }))
        .then((reply) => child.write(`${JSON.stringify(reply)}\n`)),
    );
}
