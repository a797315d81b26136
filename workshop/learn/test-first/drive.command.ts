import { Command } from 'commander';
import { readState } from '../../course/state';
import { ROOT } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { kata } from '../../shared/text';
import { notWatching, whyNoScreen } from '../watch/terminal';
import { inWorkspace, Workspace } from '../workspace';
import { chooseDriving } from './choice';
import { CourseMode, driveMode } from '../watch/course-mode';
import { watchInTerminal } from '../watch/session';
import { print } from '../../shared/print';
import { reportDrive } from './screen';

export function define(command: Command): void {
  command
    .description('work an exercise test first, from examples that you write')
    .argument('[exercise]', 'by default, the current one')
    .option('--json', 'report once, as JSON')
    .action((word: string | undefined, { json = false }: { json?: boolean }) =>
      inWorkspace(ROOT, (workspace) => drive(workspace, word, json)),
    );
}

async function drive(workspace: Workspace, word: string | undefined, json: boolean): Promise<void> {
  if (!readState(ROOT))
    throw new Refusal(
      '"drive" works on your own branch, and this is the finished course. Run "npm start" first.',
    );
  const exercise = await workspace.exercise(word, 'drive');
  chooseDriving(ROOT, exercise.id);
  const reason = whyNoScreen();
  if (json || reason) await reportDrive(workspace, exercise, json);
  if (json) return;
  if (reason) return print(notWatching(reason, kata(`drive ${exercise.number}`)));

  // Watch mode has children of its own.
  await workspace.close();
  const back = new CourseMode(word === undefined ? undefined : exercise);
  await watchInTerminal(ROOT, driveMode(exercise, back));
}
