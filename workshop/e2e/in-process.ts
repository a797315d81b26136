import { Readable } from 'node:stream';
import { format, stripVTControlCharacters } from 'node:util';
import { jest } from '@jest/globals';
import { main } from '../cli';
import * as files from '../shared/files';
import { ENV } from './scratch';

/**
 * Runs a command as the CLI does, but in this process, which saves loading the tool again. `root`
 * is the course that it works on, and the folder that it is run in.
 */
export async function inProcess(args: string[], { root = files.ROOT, input = '', env = {} } = {}) {
  const printed = { stdout: '', stderr: '' };
  const to = (stream: keyof typeof printed) => (text) =>
    Boolean((printed[stream] += stripVTControlCharacters(text)));
  const pieces = Array.from(input.match(/.{1,65536}/gs) ?? [], (piece) => Buffer.from(piece));
  const changes = [
    jest.replaceProperty(jest.requireActual<typeof files>('../shared/files'), 'ROOT', root),
    jest.replaceProperty(process, 'argv', ['node', 'kata', ...args]),
    jest.replaceProperty(process, 'env', { ...ENV, ...env }),
  ];
  const spies = [
    jest.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from(pieces)),
    jest.spyOn(process.stdout, 'on').mockReturnThis(),
    jest.spyOn(process.stdout, 'write').mockImplementation(to('stdout')),
    jest.spyOn(process.stderr, 'write').mockImplementation(to('stderr')),
    jest.spyOn(console, 'log').mockImplementation((...all) => to('stdout')(`${format(...all)}\n`)),
    jest.spyOn(console, 'error').mockImplementation((text) => to('stderr')(`${text}\n`)),
  ];
  const cwd = process.cwd();
  try {
    process.chdir(root);
    await main();
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.chdir(cwd);
    process.exitCode = undefined;
    changes.forEach((change) => change.restore());
    spies.forEach((spy) => spy.mockRestore());
  }
}
