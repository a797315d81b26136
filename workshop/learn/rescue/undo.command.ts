import { Command } from 'commander';
import { backupsIn } from '../../branches/backups/backups';
import { Git } from '../../branches/git/git';
import { gitFolder } from '../../branches/work/notes';
import { openWorkBranch } from '../../branches/git/repository';
import { ROOT } from '../../shared/files';
import { rescueView } from './rescue';
import { undo } from './undo';
import { Refusal } from '../../shared/refusal';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('take back the last command, and keep what you did since; again, to redo it')
    .argument('[backup]', 'the number of an earlier backup, or "list" to see them')
    .action(async (word?: string) => {
      if (word !== undefined && !/^(list|\d+)$/.test(word))
        throw new Refusal(`"undo" takes a backup's number or "list", not "${word}".`);
      // A class's main has no state file, and its updates can be taken back too.
      const git = gitFolder(ROOT) ? new Git(ROOT) : await openWorkBranch(ROOT, 'undo');
      if (word !== 'list')
        return print(rescueView(undo(git, word === undefined ? undefined : Number(word))));
      const rows = backupsIn(git).map(
        ({ number, before, branch, age }) =>
          `${String(number).padStart(3)}  before "${before}" on ${branch}, ${age}`,
      );
      print(rows.join('\n') || 'There are no backups yet.');
    });
}
