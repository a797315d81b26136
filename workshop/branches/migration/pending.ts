// Notices that a branch needs migrating. Each clone looks once after each update, and then remembers.

import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Git } from '../git/git';
import { gitFolder, readNote, writeNote } from '../work/notes';
import { lastChange } from '../update/past-updates';
import { unfinishedCommand } from '../git/unfinished';
import { readState } from '../../course/state';
import { Refusal, unlessRefused } from '../../shared/refusal';
import { migrationView } from '../update/view';
import { kata } from '../../shared/text';
import { print } from '../../shared/print';

const NOTE = 'migrated.json';
const ENGINE = join(__dirname, 'migration.ts');

/** Migrates if need be. Prints what it did, and returns that too. */
export function migrateAndReport(git: Git): string | undefined {
  if (!unlessRefused(() => isWaiting(git))) return undefined;
  const report = migrationView(engine().migrateBranch(git));
  print(`${report}\n`);
  return report;
}

export function refuseIfUnmigrated(root: string): void {
  if (!gitFolder(root) || !unlessRefused(() => isWaiting(new Git(root)))) return;
  const command = readState(root) ? 'npm start' : kata('update');
  throw new Refusal(
    `The course has been updated, and some of your files are still written for the old one.\nRun "${command}": it takes a backup, and migrates them.`,
  );
}

function isWaiting(git: Git): boolean {
  // `start` may have switched to a branch whose tool is older, and which is not ours to migrate.
  if (!existsSync(ENGINE)) return false;
  const change = lastChange(git);
  if (!change || readNote(git.root, NOTE) === change || unfinishedCommand(git.root)) return false;
  if (engine().needsMigrating(git)) return true;
  writeNote(git.root, NOTE, change);
  return false;
}

/** It brings TypeScript's parser, for which no other command should wait. */
function engine(): typeof import('./migration') {
  return createRequire(__filename)(ENGINE);
}
