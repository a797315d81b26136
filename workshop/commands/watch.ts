import { Command } from 'commander';
import { isInteractive, watchInTerminal } from './watch/interactive';
import { watchAsLog } from './watch/log';

export function define(command: Command): void {
  command
    .description('run the specs again on every save')
    .option('--json', 'print one line of JSON for each verdict')
    .action(({ json = false }: { json?: boolean }) =>
      isInteractive() && !json ? watchInTerminal() : watchAsLog(json),
    );
}
