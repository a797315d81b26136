import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { remove, statIfThere } from './files';
import { Refusal } from './refusal';
import { userPath } from './arguments';
import { writing } from './writing';

/** Fills a new or empty folder. Half a course would be refused as "not empty" on the next try. */
export async function fillOrNothing<T>(
  dir: string,
  fill: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = userPath(dir);
  const made = writing(dir, () => emptyFolder(folder, dir));
  const clear = (): void =>
    (made ? [made] : readdirSync(folder).map((name) => join(folder, name))).forEach(remove);
  const cancel = onExit(clear);
  try {
    return await fill(folder);
  } catch (error) {
    clear();
    throw error;
  } finally {
    cancel();
  }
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
