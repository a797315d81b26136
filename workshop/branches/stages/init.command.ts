import { Command } from 'commander';
import { layOutClass } from './new-class';
import { ROOT } from '../../shared/files';
import { userPath } from '../../shared/arguments';
import { fillOrNothing } from '../../shared/new-folder';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('lay out the course as a new repository, with its stage branches')
    .argument('<dir>', 'a new or empty folder')
    .action(init);
}

async function init(dir: string): Promise<void> {
  const branches = await fillOrNothing(dir, (folder) => layOutClass(ROOT, folder));
  print(`The course is in ${userPath(dir)}: main, and ${branches.length} branches derived from it.

In that folder:
  npm start              installs the dependencies and the hooks, and begins the first exercise
  docs/instructors.md    has the agendas, and says how to hand the course to a class`);
}
