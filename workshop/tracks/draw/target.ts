import { readFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { statIfThere, writeWhole } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { SIGNATURE } from './pictures/picture';
import { userPath } from '../../shared/arguments';
import { writing } from '../../shared/writing';

interface Target {
  readonly isPage: boolean;
  write(content: string): void;
}

/** Checks `--out` before any work is done. An earlier drawing may be replaced, and nothing else. */
export function targetOf(out: string): Target {
  const path = userPath(out);
  const refuse = (reason: string): never => {
    throw new Refusal(`"${out}" ${reason}`);
  };
  const extension = extname(out).toLowerCase();
  if (!['.svg', '.html'].includes(extension))
    refuse('must end in .svg for a picture, or in .html for a page.');
  writing(out, () => {
    if (!statIfThere(dirname(path))?.isDirectory())
      refuse('is in a folder that does not exist. Make the folder, or choose another.');
    const old = statIfThere(path);
    if (old?.isDirectory()) refuse('is a folder. Name a file.');
    if (old && !(old.isFile() && (old.size === 0 || readFileSync(path).includes(SIGNATURE))))
      refuse('exists already, and is not a drawing of ours. Delete it, or choose another name.');
  });
  return {
    isPage: extension === '.html',
    write: (content) => writing(out, () => writeWhole(path, content)),
  };
}
