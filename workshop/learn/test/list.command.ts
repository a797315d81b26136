import { Command } from 'commander';
import { ROOT } from '../../shared/files';
import { print } from '../../shared/print';
import { inWorkspace } from '../workspace';
import { listView } from './list';

export function define(command: Command): void {
  command.description('show every exercise, and how far you are').action(() =>
    inWorkspace(ROOT, async (workspace) => {
      const verdict = await workspace.verdict({ exercisesOnly: true });
      print(await listView(workspace, verdict, await workspace.typeErrors()));
    }),
  );
}
