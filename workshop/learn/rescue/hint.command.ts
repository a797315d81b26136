import { Command } from 'commander';
import { currentOf, Result } from '../../course/verdict';
import { ROOT } from '../../shared/files';
import { inWorkspace } from '../workspace';
import { nextHint } from './hints';
import { onlyPlan } from '../../specs/run-course';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('show one more hint; after the last, the next small move')
    .argument('[exercise]', 'by default, the current one')
    .action((word?: string) =>
      inWorkspace(ROOT, async (workspace) => {
        const exercise = await workspace.exercise(word, 'hint');
        const run = async (): Promise<Result | undefined> =>
          currentOf(await workspace.verdict(onlyPlan(exercise)));
        print(await nextHint(ROOT, exercise, run));
      }),
    );
}
