import { Command } from 'commander';
import { loadCourse } from '../../course/course';
import { findExercise } from '../../course/names';
import { ROOT } from '../../shared/files';
import { wholeNumber } from '../../shared/arguments';
import { ReportOptions, runAndReport } from './report';

export function define(command: Command): void {
  command
    .description('run the exercises in order, up to the first that is not green')
    .argument('[exercise]', 'run only this one')
    .option('--all', 'run every exercise afresh, and go on past red ones')
    .option('--seed <n>', 'another seed for the properties', wholeNumber)
    .option('--json', 'print the verdict as JSON')
    .action(async (word: string | undefined, options: ReportOptions) => {
      const course = loadCourse(ROOT);
      const only = word === undefined ? undefined : findExercise(course, word);
      process.exitCode = (await runAndReport(course, { ...options, only })) ? 0 : 1;
    });
}
