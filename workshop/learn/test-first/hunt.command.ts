import { Command } from 'commander';
import { Exercise, loadCourse } from '../../course/course';
import { huntedMistakes } from '../../course/mistakes';
import { isAssignment } from '../../course/state';
import { ROOT } from '../../shared/files';
import { hunt } from './hunt';
import { beginExamples, readerOf, targetIn } from './on-disk';
import { trialCache } from '../test/result-cache';
import { Refusal } from '../../shared/refusal';
import { Trials, withTrials } from '../../specs/trial';
import { huntView, newHuntView } from './hunt-view';
import { reportDrive } from './drive-report';
import { chosenExercise } from '../test/position';
import { print, showActivity } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('see how many known mistakes your own scenarios and tests catch')
    .argument('[exercise]', 'by default, the current one')
    .action(async (word?: string) => {
      const course = loadCourse(ROOT);
      const exercise = await chosenExercise(course, word, 'hunt');
      // An assignment has no mistakes to try, so the examples run on the participant's own code.
      if (isAssignment(ROOT)) return reportDrive(course, exercise);
      if (huntedMistakes(ROOT, exercise).length === 0)
        throw new Refusal(`${exercise.folder}/mistakes.yaml has no mistakes to hunt.`);
      showActivity(`Hunting in ${exercise.id}…`);
      const report = withTrials(ROOT, { cache: trialCache(ROOT) }, (trials) =>
        reportOf(trials, exercise),
      );
      print(await report);
    });
}

async function reportOf(trials: Trials, exercise: Exercise): Promise<string> {
  const [target, read] = [targetIn(ROOT, exercise), readerOf(ROOT)];
  const found = await hunt(trials.trial, target, read);
  if (found.kind === 'unreadable' && found.isBlank && read(exercise.sheet) === undefined)
    return newHuntView(exercise, await beginExamples(trials, exercise), target.mistakes.length);
  const view = huntView(exercise, found);
  if (found.kind === 'unreadable' || found.kind === 'cannot-run') throw new Refusal(view);
  process.exitCode = found.kind === 'score' && found.survivors.length === 0 ? 0 : 1;
  return view;
}
