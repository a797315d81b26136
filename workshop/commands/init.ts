import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { layOutClass } from '../branches/new-class';
import { remove, ROOT, statIfThere } from '../files';
import { Refusal } from '../refusal';
import { stripControls } from '../views/terminal/text';
import { userPath } from './shared/arguments';
import { writing } from './shared/writing';

export function define(command: Command): void {
  command
    .description('lay out the course as a new repository, with its stage branches')
    .argument('<dir>', 'a new or empty folder')
    .action(init);
}

async function init(dir: string): Promise<void> {
  const folder = userPath(dir);
  const made = writing(dir, () => emptyFolder(folder, stripControls(dir)));
  let branches: string[];
  try {
    branches = await layOutClass(ROOT, folder);
  } catch (error) {
    // Half a course would be refused as "not empty" on the next try.
    const ours = made ? [made] : readdirSync(folder).map((name) => join(folder, name));
    for (const path of ours) remove(path);
    throw error;
  }
  console.log(`The course is in ${stripControls(folder)}: main, and ${branches.length} branches derived from it.

In that folder:
  npm start              installs the dependencies and the hooks, and begins the first exercise
  docs/instructors.md    has the agendas, and says how to hand the course to a class`);
}

/** Makes the folder if need be, and returns the outermost one that this made. */
function emptyFolder(folder: string, name: string): string | undefined {
  const stats = statIfThere(folder);
  if (stats && !stats.isDirectory())
    throw new Refusal(`${name} is a file. Name a new or empty folder.`);
  if (stats && readdirSync(folder).length > 0)
    throw new Refusal(
      `${name} is not empty, and has not been touched. Name a new or empty folder.`,
    );
  return mkdirSync(folder, { recursive: true });
}
