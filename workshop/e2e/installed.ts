// Installs the package for real, with npm and its registry.

import { mkdirSync } from 'node:fs';
import { Scratch, scratchPath } from './scratch';

/** Windows can start `npm.cmd` only through a shell, so Node runs npm's script where it is known. */
export function npm(folder: Scratch, ...args: string[]) {
  const script = process.env.npm_execpath;
  const { status, stdout, stderr } = script
    ? folder.node([script, ...args])
    : folder.run('npm', args);
  if (status !== 0) throw new Error(`npm ${args.join(' ')} failed:\n${stderr}`);
  return stdout;
}

/** Installs a tarball or a git URL in a folder of its own, and returns its `grid-kata` command. */
export function install(spec: string) {
  const folder = new Scratch(scratchPath());
  mkdirSync(folder.root);
  folder.write('package.json', '{}');
  npm(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', spec);
  return (...args: string[]) => folder.node(['node_modules/grid-kata/workshop/bin.js', ...args]);
}

/** Every committed file with its content's hash. Windows has no modes to keep. */
export function filesOf(repository: Scratch, commit = 'HEAD') {
  return repository.git('ls-tree', '-r', commit).replace(/^\d+ /gm, '').split('\n');
}
