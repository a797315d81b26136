import { Command } from 'commander';
import { ROOT } from '../../shared/files';
import { inWorkspace } from '../workspace';
import { solutionOf } from './rescue';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('show the model answer beside yours, and change nothing')
    .argument('[exercise]', 'by default, the current one')
    .action(async (word?: string) => {
      const exercise = await inWorkspace(ROOT, (workspace) => workspace.exercise(word, 'solution'));
      print(solutionOf(ROOT, exercise));
    });
}
