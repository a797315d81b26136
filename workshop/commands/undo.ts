import { Command } from 'commander';
import { backupsIn } from '../branches/backups';
import { openWorkBranch } from '../branches/repository';
import { ROOT } from '../files';
import { Refusal } from '../refusal';
import { stripControls } from '../views/terminal/text';
import { rescueView, undo } from '../practice/rescue';

export function define(command: Command): void {
  command
    .description('take back the last command that changed your files; again, to redo it')
    .argument('[backup]', 'the number of an earlier backup, or "list" to see them')
    .action(async (word?: string) => {
      if (word !== undefined && !/^(list|\d+)$/.test(word))
        throw new Refusal(`"undo" takes a backup's number or "list", not "${word}".`);
      const git = await openWorkBranch(ROOT, 'undo');
      if (word !== 'list')
        return console.log(rescueView(undo(git, word === undefined ? undefined : Number(word))));
      const rows = backupsIn(git).map(
        ({ number, before, branch, age }) =>
          `${String(number).padStart(3)}  before "${before}" on ${branch}, ${age}`,
      );
      console.log(stripControls(rows.join('\n')) || 'There are no backups yet.');
    });
}
