import { Command } from 'commander';
import { backupsIn } from '../branches/backups';
import { Git } from '../branches/git';
import { gitFolder } from '../branches/notes';
import { openWorkBranch } from '../branches/repository';
import { ROOT } from '../files';
import { rescueView } from '../practice/rescue';
import { undo } from '../practice/undo';
import { Refusal } from '../refusal';
import { stripControls } from '../views/terminal/text';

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
        return console.log(rescueView(undo(git, word === undefined ? undefined : Number(word))));
      const rows = backupsIn(git).map(
        ({ number, before, branch, age }) =>
          `${String(number).padStart(3)}  before "${before}" on ${branch}, ${age}`,
      );
      console.log(stripControls(rows.join('\n')) || 'There are no backups yet.');
    });
}
