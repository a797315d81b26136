import { Command } from 'commander';
import { findExercise } from '../../course/names';
import { ROOT } from '../../shared/files';
import { wholeNumber } from '../../shared/arguments';
import { inWorkspace, Workspace } from '../workspace';
import { ReportOptions, runAndReport } from './report';

export function define(command: Command): void {
  command
    .description('run the exercises in order, up to the first that is not green')
    .argument('[exercise]', 'run only this one')
    .option('--all', 'run every exercise afresh, and go on past red ones')
    .option('--seed <n>', 'another seed for the properties', wholeNumber)
    .option('--json', 'print the verdict as JSON')
    .action(async (word: string | undefined, options: ReportOptions) => {
      const report = (workspace: Workspace): Promise<boolean> => {
        const only = word === undefined ? undefined : findExercise(workspace.course, word);
        return runAndReport(workspace, { ...options, only });
      };
      const isGreen = await inWorkspace(ROOT, report, {
        isAfresh: options.all,
        seed: options.seed,
      });
      process.exitCode = isGreen ? 0 : 1;
    });
}
