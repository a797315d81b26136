import { Command } from 'commander';
import { openWorkBranch } from '../../branches/git/repository';
import { ROOT } from '../../shared/files';
import { inWorkspace } from '../workspace';
import { rescueView, skip } from './rescue';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('put in the model answer for the current exercise')
    .argument('[exercise]', 'or for this one')
    .action(async (word?: string) => {
      const git = await openWorkBranch(ROOT, 'skip');
      const exercise = await inWorkspace(ROOT, (workspace) => workspace.exercise(word, 'skip'));
      print(rescueView(skip(git, exercise)));
    });
}
