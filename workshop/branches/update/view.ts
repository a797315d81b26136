// What an update or a migration did with a participant's files.

import { count, indent, kata, lines, paragraphs } from '../../shared/text';

export interface Migrated {
  readonly backup: { readonly number: number };
  readonly changed: readonly string[];
  readonly displaced: readonly { path: string; runs?: string; copy?: string }[];
  readonly reworded: readonly string[];
  readonly inherited: readonly string[];
}

export function migrationView(done: Migrated): string {
  const heading = `Migrated your work to the updated course: ${count(done.changed.length, 'file')} changed.`;
  return paragraphs(heading, whatMoved(done), wayBack(done));
}

export function whatMoved({ displaced, reworded, inherited }: Migrated): string {
  return paragraphs(
    list(
      'You and the course both changed these. Your part is now a file of your own:',
      displaced.flatMap(({ path, runs }) =>
        runs === path ? path : runs ? `${path} → ${runs}` : [],
      ),
    ),
    list(
      "Not all of your changes can run beside the course's. These copies have them, and are not loaded:",
      displaced.flatMap(({ path, copy }) => (copy ? `${path} → ${copy}` : [])),
    ),
    list(
      "These are the course's again. You had added nothing to them:",
      displaced.flatMap(({ path, runs, copy }) => (runs || copy ? [] : path)),
    ),
    list('Wordings or imports were brought up to date in:', reworded),
    list(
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

export function wayBack({ backup: { number } }: Migrated): string {
  return `What you had is safe in backup ${number}. To take this back: ${kata(`undo ${number}`)}`;
}

export function list(
  heading: string,
  items: readonly string[],
  ...advice: string[]
): string | false {
  return items.length > 0 && lines(heading, indent(items.join('\n'), 2), ...advice);
}
