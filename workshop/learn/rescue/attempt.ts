// What a participant had written before they last reset an exercise.

import { backupsIn } from '../../branches/backups/backups';
import { Git } from '../../branches/git/git';
import { gitFolder } from '../../branches/work/notes';
import { Exercise } from '../../course/course';
import { readIfThere } from '../../shared/files';
import { paint, paragraphs } from '../../shared/text';
import { diffView } from '../screen/comparison';

export interface Attempt {
  /** The backup that has it. */
  readonly ref: string;
  readonly text: string;
}

/** One that is unfinished, is the model answer, or is what they have now, is not worth comparing. */
export function lastAttempt(root: string, { source, solution }: Exercise): Attempt | undefined {
  if (!gitFolder(root)) return undefined;
  const git = new Git(root);
  const known = [source, solution].map((path) => readIfThere(root, path));
  return backupsIn(git)
    .filter(({ before, paths }) => before.startsWith('reset') && paths?.includes(source))
    .map(({ ref }) => ({ ref, text: git.fileAt(ref, source) ?? '' }))
    .findLast(({ text }) => text && !known.includes(text) && !text.includes('new NotImplemented'));
}

export function attemptView(root: string, { source }: Exercise, { text }: Attempt): string {
  return paragraphs(
    `${source}    ${paint.red('- your last attempt')}    ${paint.green('+ this one')}`,
    diffView(text, readIfThere(root, source) ?? ''),
  );
}
