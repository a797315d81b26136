// What an update or a migration did with a participant's files.

import { count, kata, listing, paragraphs } from '../../shared/text';
import { TakenIn } from './take-in';

export function migrationView(done: TakenIn): string {
  const heading = `Migrated your work to the updated course: ${count(done.edits.size, 'file')} changed.`;
  return paragraphs(heading, whatMoved(done), wayBack(done));
}

export function whatMoved({ displaced, reworded, inherited }: TakenIn): string {
  return paragraphs(
    listing(
      'You and the course both changed these. Your part is now a file of your own:',
      displaced.flatMap(({ path, runs }) =>
        runs === path ? path : runs ? `${path} → ${runs}` : [],
      ),
    ),
    listing(
      "Not all of your changes can run beside the course's. These copies have them, and are not loaded:",
      displaced.flatMap(({ path, copy }) => (copy ? `${path} → ${copy}` : [])),
    ),
    listing(
      "These are the course's again. You had added nothing to them:",
      displaced.flatMap(({ path, runs, copy }) => (runs || copy ? [] : path)),
    ),
    listing('Wordings or imports were brought up to date in:', reworded),
    listing(
      'Your files use helpers that the course has dropped. These are yours now:',
      byFolder(inherited),
    ),
  );
}

/** One helper may bring twenty with it. */
function byFolder(paths: readonly string[]): string[] {
  const folderOf = (path: string): string => path.split('/').slice(0, 2).join('/');
  return [...new Set(paths.map(folderOf))].flatMap((folder) => {
    const here = paths.filter((path) => folderOf(path) === folder);
    return here.length > 3 ? `${count(here.length, 'file')} in ${folder}/` : here;
  });
}

export function wayBack({ backup: { number } }: TakenIn): string {
  return `What you had is safe in backup ${number}. To take this back: ${kata(`undo ${number}`)}`;
}
