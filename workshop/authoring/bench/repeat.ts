// A repeated `npm test` beside one plain `npx cucumber-js`, in the same clone.

import { Exercise, loadCourse } from '../../course/course';
import { cloneOf, CUCUMBER, ROUNDS, runNpm } from './programs';
import { duration, median, Row, Table } from './table';
import { warn } from '../../shared/print';

const MOST_RATIO = 2;
const COMMANDS = [['test'], CUCUMBER];

/** At the first exercise of each track, at the one that completes it, and on the finished course. */
export function repeat(root: string): Table {
  const landmarks = loadCourse(root).exercises.filter(
    ({ acceptance, track }, n, all) => acceptance || track !== all[n - 1]?.track,
  );
  return {
    columns: ['stage', '`npm test`', '`npx cucumber-js`', `ratio (at most ${MOST_RATIO})`],
    rows: [...landmarks, undefined].map((exercise) => compare(root, exercise)),
  };
}

function compare(root: string, exercise?: Exercise): Row {
  const stage = exercise?.id ?? 'finished';
  warn(`Timing ${stage}…`);
  const cwd = cloneOf(root, exercise);
  const time = (args: readonly string[]): number => {
    const { status, stdout, stderr, milliseconds } = runNpm(args, cwd);
    if (status === (exercise ? 1 : 0) && /\d+ (scenarios|passed)/.test(stdout)) return milliseconds;
    throw new Error(`npm ${args.join(' ')} ended with status ${status}.\n${stdout}${stderr}`);
  };
  const [, ...rounds] = Array.from({ length: 1 + ROUNDS }, () => COMMANDS.map(time));
  const [ours, plain] = COMMANDS.map((_, n) => median(rounds.map((round) => round[n])));
  return {
    cells: [stage, duration(ours), duration(plain), (ours / plain).toFixed(2)],
    isMet: ours / plain <= MOST_RATIO,
  };
}
