import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { Command, Option } from 'commander';
import { branchesIn, readSubmission, Submission } from './submission';
import { Course, loadCourse } from '../../course/course';
import { Grade, wasRun } from './grades';
import { findRoute } from '../../course/names';
import { ROOT } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { specLimits } from '../../guard/limits';
import { inLanes } from '../../guard/lanes';
import { closing } from '../../guard/guard';
import { fillOrNothing } from '../../shared/new-folder';
import { withClassmates } from './classmates';
import { writeSheets } from './sheets';
import { Grader } from './grader';
import { gradesCsv, gradesJson } from './data';
import { gradeLine, gradesView } from './view';
import { count, messageOf } from '../../shared/text';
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

interface Entrant {
  readonly name: string;
  /** Or why there is none. */
  readonly submission: Submission | string;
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
  const entrants = dirs.flatMap((dir) => entrantsIn(course, dir, nameOf(dir, dirs), options.ref));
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
    const grade = await gradeOf(grader, entrant);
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

function entrantsIn(
  course: Course,
  dir: string,
  name: string,
  refs?: readonly string[],
): Entrant[] {
  const folder = userPath(dir);
  const entrant = (name: string, ref?: string): Entrant => ({
    name,
    submission: orReason(() => readSubmission(course, folder, ref)),
  });
  if (refs?.length === 1) return [entrant(name, refs[0])];
  const branches = refs ?? orReason(() => branchesIn(folder));
  if (typeof branches === 'string') return [{ name, submission: branches }];
  return branches?.map((ref) => entrant(`${name}:${ref}`, ref)) ?? [entrant(name)];
}

function orReason<T>(read: () => T): T | string {
  try {
    return read();
  } catch (error) {
    return messageOf(error);
  }
}

async function gradeOf(grader: Grader, { name, submission }: Entrant): Promise<Grade> {
  if (typeof submission === 'string') return grader.ungraded(name, submission);
  return grader.grade(name, submission).catch((error) => grader.ungraded(name, messageOf(error)));
}
