import { Command } from 'commander';
import { addRoute, Survey } from '../../branches/work/add-route';
import { answersSavedSinceUnpacking, Examiner } from '../../branches/work/edited-answers';
import { gitFolder } from '../../branches/work/notes';
import { openRepository } from '../../branches/git/repository';
import { enterWorkBranch } from '../../branches/work/work-branch';
import { loadCourse } from '../../course/course';
import { readState } from '../../course/state';
import { currentOf } from '../../course/verdict';
import { ROOT } from '../../shared/files';
import { findUnfinished } from '../rescue/gaps';
import { paragraphs } from '../../shared/text';
import { migrateAndReport } from '../../branches/migration/pending';
import { runAndReport } from '../test/report';
import { notWatching, whyNoScreen } from '../watch/terminal';
import { inWorkspace } from '../workspace';
import { addedView, greetingFor, warningsFor } from './greeting';
import { handOver, versionOfTool } from './hand-over';
import { CourseMode } from '../watch/course-mode';
import { watchInTerminal } from '../watch/session';
import { print, showActivity } from '../../shared/print';

function routesHelp(): string {
  const { tracks, routes } = loadCourse(ROOT);
  const names = tracks.map(({ name }) => name);
  const named = Object.keys(routes).join(', ');
  return `
Routes:
  npm start            the whole course, or where you left off
  npm start 12         from exercise 12 on
  npm start ${names.at(-1)?.padEnd(10)} a track (${names.join(', ')})${named && ` or a named route (${named})`}
  npm start 3 15 17    only these; for a list of one, add a comma: 3,

Another route adds to your branch: what you wrote stays.`;
}

export function define(command: Command): void {
  command
    .description('make or resume your branch, and show the current exercise')
    .argument('[route...]', 'which exercises are yours to solve')
    .addHelpText('after', routesHelp)
    .action(start);
}

const survey: Survey = (route, others) =>
  findUnfinished(ROOT, route, others, ({ id }) => showActivity(`Trying ${id}…`));

const examine: Examiner = (sources) =>
  inWorkspace(ROOT, async (workspace) => {
    const exercises = workspace.course.exercises.filter(({ source }) => sources.includes(source));
    return !currentOf(await workspace.verdict({ exercises, exercisesOnly: true }));
  });

async function start(route: string[]): Promise<void> {
  const isZipOfMain = !gitFolder(ROOT) && !readState(ROOT);
  const savedLate = isZipOfMain ? answersSavedSinceUnpacking(ROOT) : [];
  const git = await openRepository(ROOT);
  const migrated = [migrateAndReport(git)];
  const tool = versionOfTool(git);
  showActivity('Preparing the starters…');
  const arrival = await enterWorkBranch(git, route, examine);
  if (versionOfTool(git) !== tool) return handOver(git, arrival, route);
  // The branch that was left may be a class's main, and the one that is entered may wait too.
  migrated.push(migrateAndReport(git));
  const added = await addRoute(git, route, survey);
  const warnings = paragraphs(added && addedView(added), warningsFor(arrival, savedLate));
  const greeting = paragraphs(greetingFor(arrival), warnings);
  const reason = whyNoScreen();
  // The watch screen shows a greeting only until the first save. Printed, it is there after quitting.
  if (warnings || reason) print(`${greeting}\n`);
  if (!reason) return watchInTerminal(ROOT, new CourseMode(), paragraphs(...migrated, greeting));
  await inWorkspace(ROOT, runAndReport);
  print(notWatching(reason, 'npm test'));
}
