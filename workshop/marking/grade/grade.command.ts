import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { Command, Option } from 'commander';
import { Entrant, entrantsIn } from './submission';
import { loadCourse } from '../../course/course';
import { Grade, wasRun, withClassmates } from './grades';
import { findRoute } from '../../course/names';
import { ROOT } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { specLimits } from '../../guard/limits';
import { inLanes } from '../../guard/lanes';
import { closing } from '../../guard/guard';
import { fillOrNothing } from '../../shared/new-folder';
import { writeSheets } from './sheets';
import { Grader } from './grader';
import { gradesCsv, gradesJson } from './data';
import { gradeLine, gradesView } from './view';
import { count } from '../../shared/text';
import { userPath, wholeNumber } from '../../shared/arguments';
import { print, warn } from '../../shared/print';

interface Options {
  readonly ref?: readonly string[];
  readonly route?: string;
  readonly seed?: number;
  readonly out?: string;
  readonly csv?: boolean;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description("mark participants' own work and their tests, and show where everyone is")
    .argument(
      '<dir...>',
      "participants' folders or clones, or a bare repository with their branches",
    )
    .option(
      '--ref <branch>',
      'grade this branch of each clone, not its files; repeat it for several',
      (ref: string, earlier: string[] = []) => [...earlier, ref],
    )
    .option(
      '--route <route>',
      'mark out of this, such as half-day or 3,15,17 (default: what each was given)',
    )
    .option('--seed <n>', 'for the properties (default: a fresh one)', wholeNumber)
    .addOption(new Option('--csv', 'print the table as CSV').conflicts('json'))
    .option('--json', 'print the results as JSON')
    .option(
      '--out <dir>',
      'write a sheet for each student, and grades.csv, to a new or empty folder',
    )
    .action(grade);
}

async function grade(dirs: string[], options: Options): Promise<void> {
  const { seed = randomInt(1_000_000_000), out, csv, json } = options;
  const course = loadCourse(ROOT);
  // A bad setting is refused once, here, and not held against each submission.
  specLimits();
  const route = options.route === undefined ? undefined : findRoute(course, [options.route]);
  // Everything is read before anyone's code runs.
  const entrants = dirs.flatMap((dir) =>
    entrantsIn(course, userPath(dir), nameOf(dir, dirs), options.ref),
  );
  const mark = async (folder?: string): Promise<Grade[]> => {
    warn(`Grading ${count(entrants.length, 'submission')} with seed ${seed}.`);
    const grades = await closing(new Grader(ROOT, course, { seed, route }), (grader) =>
      gradeAll(grader, entrants),
    );
    if (folder) writeSheets(folder, course, grades, seed);
    return grades;
  };
  const grades = await (out === undefined ? mark() : fillOrNothing(out, mark));
  if (json) print(gradesJson(grades, seed));
  else if (csv) process.stdout.write(gradesCsv(course, grades));
  else print(`\n${gradesView(course, grades)}\n\nThe properties ran with seed ${seed}.`);
  if (out !== undefined) warn(`The sheets and grades.csv are in ${userPath(out)}`);
  if (!grades.some(wasRun))
    throw new Refusal('Nothing could be graded. Name folders that hold a kata, or add --ref.');
}

async function gradeAll(grader: Grader, entrants: readonly Entrant[]): Promise<Grade[]> {
  await grader.reference.refuseIfBroken();
  let done = 0;
  const grades = await inLanes(entrants, async (entrant) => {
    const grade = await grader.grade(entrant);
    warn(`[${++done}/${entrants.length}] ${gradeLine(grade)}`);
    return grade;
  });
  return withClassmates(grades);
}

/** The folder's own name or, where two share one, the path as it was typed. */
function nameOf(dir: string, dirs: readonly string[]): string {
  const short = (path: string): string => basename(userPath(path));
  return dirs.filter((other) => short(other) === short(dir)).length > 1 ? dir : short(dir);
}
