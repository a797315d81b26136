// Lays the course out as a repository of its own, from a checkout or from the installed package.

import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { STATE_FILE } from '../course/state';
import { copy, remove } from '../files';
import { Refusal } from '../refusal';
import { currentEdition, editionAt } from './edition';
import { Git } from './git';
import { openRepository } from './repository';
import { refreshStages, surveyStages } from './stages';

/** Where launcher/packed.js keeps a copy of each file that npm leaves out of a package. */
const PACKED = join('workshop', '.packed');

/** Fills an empty folder with the course at `from`, and returns the names of the stage branches. */
export async function layOutClass(from: string, folder: string): Promise<string[]> {
  const git = new Git(folder);
  git.run(['init', '--quiet']);
  git.run(['symbolic-ref', 'HEAD', 'refs/heads/main']);
  if (existsSync(join(from, 'package-lock.json'))) await copyCheckout(from, folder);
  else copyPackage(from, folder);

  // Forced, because the user's own ignore file may name .vscode or the like.
  git.run(['add', '--all', '--force']);
  const tree = git.run(['write-tree']);
  const commit = git.run(['commit-tree', '--no-gpg-sign', '-m', 'Add the course', tree]);
  git.run(['update-ref', '-m', 'grid-kata init', 'HEAD', commit]);
  const stages = await surveyStages(git, editionAt(git, 'HEAD'));
  refreshStages(git, stages);
  return stages.map(({ name }) => name);
}

/** The solved course as committed, whichever branch is checked out. */
async function copyCheckout(from: string, folder: string): Promise<void> {
  const source = await openRepository(from);
  const env = { GIT_INDEX_FILE: join(folder, '.git', 'course-index') };
  source.run(['read-tree', currentEdition(source).tree], { env });
  source.run(['checkout-index', '--all', `--prefix=${folder}/`], { env });
  remove(env.GIT_INDEX_FILE);
}

function copyPackage(from: string, folder: string): void {
  if (!existsSync(join(from, PACKED)) || existsSync(join(from, STATE_FILE))) {
    throw new Refusal(
      'This package does not hold the whole course. Run "npm pack" on main, with scripts allowed, and install that.',
    );
  }
  copy(from, folder, (path) => !['node_modules', PACKED].includes(relative(from, path)));
  for (const name of readdirSync(join(from, PACKED)).filter((name) => name.endsWith('.copy'))) {
    copy(join(from, PACKED, name), join(folder, name.replace(/\.copy$/, '')));
  }
}
