import { Command } from 'commander';
import { isAssignment } from '../../course/state';
import { ROOT } from '../../shared/files';
import { inWorkspace, Workspace } from '../workspace';
import { hunt } from './hunt';
import { beginExamples, readerOf, targetIn } from './on-disk';
import { Refusal } from '../../shared/refusal';
import { huntView, newHuntView } from './hunt-view';
import { print, showActivity } from '../../shared/print';
import { reportDrive } from './screen';

export function define(command: Command): void {
  command
    .description('see how many known mistakes your own scenarios and tests catch')
    .argument('[exercise]', 'by default, the current one')
    .action((word?: string) => inWorkspace(ROOT, (workspace) => report(workspace, word)));
}

async function report(workspace: Workspace, word?: string): Promise<void> {
  const exercise = await workspace.exercise(word, 'hunt');
  // An assignment has no mistakes to try, so the examples run on the participant's own code.
  if (isAssignment(ROOT)) return reportDrive(workspace, exercise);
  const [{ trials }, target, read] = [workspace, targetIn(ROOT, exercise), readerOf(ROOT)];
  if (target.mistakes.length === 0)
    throw new Refusal(`${exercise.folder}/mistakes.yaml has no mistakes to hunt.`);

  showActivity(`Hunting in ${exercise.id}…`);
  const found = await hunt(trials.trial, target, read);
  if (found.kind === 'unreadable' && found.isBlank && read(exercise.sheet) === undefined)
    return print(
      newHuntView(exercise, await beginExamples(trials, exercise), target.mistakes.length),
    );
  const view = huntView(exercise, found);
  if (found.kind === 'unreadable' || found.kind === 'cannot-run') throw new Refusal(view);
  process.exitCode = found.kind === 'score' && found.survivors.length === 0 ? 0 : 1;
  print(view);
}
