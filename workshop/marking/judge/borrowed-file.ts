// For a program that reads a fixed path: its own file is set aside, and the puzzles take its place.

import { spawn } from 'node:child_process';
import { lstatSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { Refusal } from '../../shared/refusal';
import { writing } from '../../shared/writing';
import { giveBack } from './give-back';

/** Returns what puts the file back. That also happens however this process ends. */
export function borrow(path: string, typed: string): () => void {
  const aside = `${path}.yours`;
  const isThere = (file: string): boolean =>
    lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  const hadFile = writing(typed, () => isThere(path));
  if (hadFile && lstatSync(path).isDirectory())
    throw new Refusal(`${typed} is a folder. --input takes the file that the program reads.`);
  if (isThere(aside))
    throw new Refusal(
      `${typed}.yours is in the way. If an earlier "judge" left it, it is your own ${typed}: rename it back.`,
    );
  const args = [path, ...(hadFile ? [aside] : [])];
  const keeper = spawn(process.execPath, [join(__dirname, 'give-back.js'), ...args], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    windowsHide: true,
  });
  const restore = (): void => {
    keeper.kill('SIGKILL');
    giveBack(path, hadFile ? aside : undefined);
  };
  const cancel = onExit(restore);
  keeper.unref();
  if (hadFile) writing(typed, () => renameSync(path, aside));
  return () => {
    cancel();
    restore();
  };
}
