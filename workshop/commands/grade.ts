import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { Command, Option } from 'commander';
import { readSubmission, Submission } from '../branches/submission';
import { Course, loadCourse } from '../course/course';
import { Grade, wasRun } from '../course/grades';
import { notRun } from '../course/verdict';
import { ROOT } from '../files';
import { Refusal } from '../refusal';
import { specLimits } from '../guard/limits';
import { inLanes } from '../guard/lanes';
import { tryCode } from '../practice/try-code';
import { gradesCsv, gradesJson } from '../views/grade-data';
import { gradeLine, gradesView } from '../views/terminal/grades';
import { count } from '../views/terminal/text';
import { userPath, wholeNumber } from './shared/arguments';

interface Options {
  readonly ref?: readonly string[];
  readonly seed?: number;
  readonly csv?: boolean;
  readonly json?: boolean;
}

interface Entrant {
  readonly name: string;
  /** Or why there is none. */
  readonly submission: Submission | string;
}

const WARNING = "This runs other people's code with your rights. It is not a sandbox.";
const ON_MAIN = 'This is the finished course, not work on it. Name their branch: --ref my-kata';

export function define(command: Command): void {
  command
    .description("run the course's specs against participants' src/, and show where everyone is")
    .argument('<dir...>', "participants' folders or clones")
    .option(
      '--ref <branch>',
      'grade this branch of each clone, not its files; repeat it for several',
      (ref: string, earlier: string[] = []) => [...earlier, ref],
    )
    .option('--seed <n>', 'for the properties (default: a fresh one)', wholeNumber)
    .addOption(new Option('--csv', 'print the table as CSV').conflicts('json'))
    .option('--json', 'print the results as JSON')
    .addHelpText('after', `\n${WARNING}`)
    .action(grade);
}

async function grade(dirs: string[], options: Options): Promise<void> {
  const { ref: refs = [], seed = randomInt(1_000_000_000), csv, json } = options;
  const course = loadCourse(ROOT);
  // A bad setting is refused once, here, and not held against each submission.
  specLimits();
  // Everything is read before anyone's code runs.
  const entrants = dirs.flatMap((dir) =>
    (refs.length > 0 ? refs : [undefined]).map((ref) => ({
      name: nameOf(dir, dirs) + (refs.length > 1 ? `:${ref}` : ''),
      submission: read(course, dir, ref),
    })),
  );
  console.error(`Grading ${count(entrants.length, 'submission')} with seed ${seed}.\n${WARNING}`);
  let done = 0;
  const grades = await inLanes(entrants, async (entrant) => {
    const grade = await gradeOf(course, entrant, seed);
    console.error(`[${++done}/${entrants.length}] ${gradeLine(grade)}`);
    return grade;
  });
  if (json) console.log(gradesJson(grades, seed));
  else if (csv) process.stdout.write(gradesCsv(course, grades));
  else console.log(`\n${gradesView(course, grades)}\n\nThe properties ran with seed ${seed}.`);
  if (!grades.some(wasRun))
    throw new Refusal('Nothing could be graded. Name folders that hold a kata, or add --ref.');
}

/** The folder's own name or, where two share one, the path as it was typed. */
function nameOf(dir: string, dirs: readonly string[]): string {
  const short = (path: string): string => basename(userPath(path));
  return dirs.filter((other) => short(other) === short(dir)).length > 1 ? dir : short(dir);
}

function read(course: Course, dir: string, ref?: string): Entrant['submission'] {
  try {
    return readSubmission(course, userPath(dir), ref);
  } catch (error) {
    return reasonOf(error);
  }
}

async function gradeOf(
  course: Course,
  { name, submission }: Entrant,
  seed: number,
): Promise<Grade> {
  const results = course.exercises.map(({ id }) => notRun(id));
  const ungraded = { name, results, given: [], copied: [] };
  if (typeof submission === 'string') return { ...ungraded, remark: submission };
  try {
    return {
      name,
      results: await tryCode(ROOT, course, submission.code, seed),
      given: submission.given.map(({ id }) => id),
      copied: submission.copied.map(({ id }) => id),
      remark: submission.isMain ? ON_MAIN : undefined,
    };
  } catch (error) {
    return { ...ungraded, remark: reasonOf(error) };
  }
}

function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
