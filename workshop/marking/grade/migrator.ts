// A submission may be some updates behind. Its specs are migrated in memory, as `update` would.

import { pastLayers } from '../../branches/update/versions';
import { migrate } from '../../branches/migration/migrate';
import { reword } from '../../branches/migration/reword';
import { Wordings, WORDINGS_FILE } from '../../branches/migration/wordings';
import { History, Texts } from '../../branches/migration/work';
import { filesUnder, readIfThere } from '../../shared/files';

const FOLDERS = ['features', 'test', 'workshop'];

export class Migrator {
  private readonly history: History;
  private readonly table: Wordings;

  constructor(root: string) {
    const paths = [WORDINGS_FILE, ...FOLDERS.flatMap((folder) => filesUnder(root, folder))];
    const course = new Map(paths.map((path) => [path, readIfThere(root, path) ?? '']));
    this.history = { course, past: pastLayers(root, FOLDERS), isTaken: () => false };
    this.table = new Wordings(course.get(WORDINGS_FILE));
  }

  /** A hunt runs with the course's steps alone. */
  hunts(files: Texts): Texts {
    const sheets = [...files].filter(([path]) => /^hunts\/.*\.feature$/.test(path));
    return new Map(sheets.map(([path, text]) => [path, reword(text, this.table)]));
  }

  /** `files` are those that they wrote or changed. */
  specs(files: Texts): Texts {
    const displaced = new Map([...files].filter(([path, text]) => this.isBehind(path, text)));
    const rest = [...files].filter(([path]) => !displaced.has(path));
    const work = new Map([...this.history.course, ...rest]);
    const { written } = migrate(work, displaced, this.history);
    return new Map([...rest, ...written]);
  }

  /** Whether it has a line that the course had there once, and has no more. */
  private isBehind(path: string, text: string): boolean {
    const { course, past } = this.history;
    const today = course.get(path)?.split('\n') ?? [];
    const had = new Set(past.flatMap((texts) => texts.get(path)?.split('\n') ?? []));
    return text.split('\n').some((line) => had.has(line) && !today.includes(line));
  }
}
