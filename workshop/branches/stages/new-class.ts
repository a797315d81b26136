// Lays the course out as a repository of its own, from a checkout or from the installed package.

import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { STATE_FILE } from '../../course/state';
import { copy } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { temporaryFolder } from '../../shared/temporary';
import { commitTree } from '../git/commits';
import { currentEdition, editionAt } from '../update/edition';
import { Git } from '../git/git';
import { newRepository, openRepository } from '../git/repository';
import { refreshStages, surveyStages } from './stages';
import { withIndexOf } from '../git/trees';

/** Where launcher/packed.js keeps a copy of each file that npm leaves out of a package. */
const PACKED = join('workshop', '.packed');

/** Fills an empty folder with the course at `from`, and returns the names of the stage branches. */
export async function layOutClass(from: string, folder: string): Promise<string[]> {
  const git = new Git(folder);
  newRepository(git);
  const commit = await importCourse(git, from);
  git.run(['update-ref', '-m', 'grid-kata init', 'HEAD', commit]);
  git.run(['reset', '--quiet', '--hard']);
  const stages = await surveyStages(git, editionAt(git, 'HEAD'));
  refreshStages(git, stages);
  return stages.map(({ name }) => name);
}

/** Writes the course at `from` into a repository, as a commit with no parent and on no branch. */
export async function importCourse(git: Git, from: string): Promise<string> {
  return commitTree(git, treeOfFolder(git, await unpackCourse(from)), [], 'Add the course');
}

/** A temporary folder with the files of the course at `from`. */
export async function unpackCourse(from: string): Promise<string> {
  const folder = temporaryFolder();
  if (existsSync(join(from, 'package-lock.json'))) await copyCheckout(from, folder);
  else copyPackage(from, folder);
  return folder;
}

/** Writes the files of any folder into a repository. */
export function treeOfFolder(git: Git, folder: string): string {
  const env = { GIT_INDEX_FILE: join(temporaryFolder(), 'index'), GIT_WORK_TREE: folder };
  // Forced, because the user's own ignore file may name .vscode or the like.
  git.run(['add', '--all', '--force'], { env });
  return git.run(['write-tree'], { env });
}

/** The solved course as committed, whichever branch is checked out. */
async function copyCheckout(from: string, folder: string): Promise<void> {
  const source = await openRepository(from);
  withIndexOf(source, currentEdition(source).tree, (env) =>
    source.run(['checkout-index', '--all', '--prefix', `${folder}/`], { env }),
  );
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
