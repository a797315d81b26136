import { Command } from 'commander';
import { openRepository } from '../branches/repository';
import { enterWorkBranch } from '../branches/work-branch';
import { loadCourse } from '../course/course';
import { ROOT } from '../files';
import { stripControls, lines } from '../views/terminal/text';
import { showActivity } from './shared/activity';
import { backupNotice } from '../practice/rescue';
import { runAndReport } from './shared/report';
import { CourseMode } from './watch/course-mode';
import { isInteractive, watchInTerminal } from './watch/session';

function routesHelp(): string {
  const { tracks, routes } = loadCourse(ROOT);
  const names = tracks.map(({ name }) => name);
  const named = Object.keys(routes).join(', ');
  return `
Routes:
  npm start            the whole course, or where you left off
  npm start 12         from exercise 12 on
  npm start ${names.at(-1)?.padEnd(10)} a track (${names.join(', ')})${named && ` or a named route (${named})`}
  npm start 3 15 17    only these; for a list of one, add a comma: 3,`;
}

export function define(command: Command): void {
  command
    .description('make or resume your branch, and show the current exercise')
    .argument('[route...]', 'which exercises are yours to solve')
    .addHelpText('after', routesHelp)
    .action(start);
}

async function start(route: string[]): Promise<void> {
  const git = await openRepository(ROOT);
  showActivity('Preparing the starters…');
  const { branch, resumed, backup } = await enterWorkBranch(git, route).finally(() =>
    showActivity(''),
  );
  const greeting = lines(
    resumed
      ? `Welcome back. You are on your branch, ${stripControls(branch)}.`
      : `You are on a branch of your own, ${branch}. Commit here as you go.`,
    backup && `This is a new route. ${backupNotice(backup)}`,
  );
  if (isInteractive()) return watchInTerminal(new CourseMode(), greeting);
  console.log(`${greeting}\n`);
  await runAndReport(loadCourse(ROOT));
}
