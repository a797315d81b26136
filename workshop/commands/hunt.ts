import { join } from 'node:path';
import { Command } from 'commander';
import { Course, Exercise, loadCourse } from '../course/course';
import { huntedMistakes } from '../course/mistakes';
import { isAssignment } from '../course/state';
import { readIfThere, ROOT } from '../files';
import { closing } from '../guard/guard';
import { beginSheet, cannotRun, hunt } from '../practice/hunt/hunt';
import { Hunter } from '../practice/hunt/hunter';
import { sheetPath } from '../practice/hunt/sheet';
import { Refusal } from '../refusal';
import { cannotRunView, huntView, newHuntView, wrongScenarioView } from '../views/terminal/hunt';
import { showActivity } from './shared/activity';
import { reportDrive } from './shared/drive-report';
import { chosenExercise } from './shared/position';

export function define(command: Command): void {
  command
    .description('see how many known mistakes your own scenarios catch')
    .argument('[exercise]', 'by default, the current one')
    .action(async (word?: string) => {
      const course = loadCourse(ROOT);
      const exercise = await chosenExercise(course, word, 'hunt');
      // An assignment has no mistakes to try, so the examples run on the participant's own code.
      if (isAssignment(ROOT)) return reportDrive(course, exercise);
      if (huntedMistakes(ROOT, exercise).length === 0)
        throw new Refusal(`${exercise.folder}/mistakes.yaml has no mistakes to hunt.`);
      const sheet = readIfThere(join(ROOT, sheetPath(exercise)));
      showActivity(`Hunting in ${exercise.id}…`);
      const report = sheet === undefined ? begin(course, exercise) : judge(course, exercise, sheet);
      console.log(await report.finally(() => showActivity('')));
    });
}

async function begin(course: Course, exercise: Exercise): Promise<string> {
  const phrases = await closing(new Hunter(ROOT, course), (hunter) => hunter.phrases(exercise));
  beginSheet(ROOT, exercise, phrases);
  return newHuntView(exercise, sheetPath(exercise), huntedMistakes(ROOT, exercise).length);
}

async function judge(course: Course, exercise: Exercise, sheet: string): Promise<string> {
  const result = await hunt(ROOT, course, exercise, sheet);
  const { onModel, mistakes } = result;
  const broken = onModel.failures.find(cannotRun);
  if (broken) throw new Refusal(cannotRunView(exercise, broken));
  const isWrong = onModel.failures.length > 0;
  process.exitCode = isWrong || mistakes.some(({ caughtBy }) => caughtBy.length === 0) ? 1 : 0;
  return isWrong
    ? wrongScenarioView(exercise, onModel)
    : huntView(exercise, sheetPath(exercise), result);
}
