// A repeated `npm test` beside one plain `npx cucumber-js`, in the same clone.

import { Exercise, loadCourse } from '../../course/course';
import { ROOT } from '../../shared/files';
import { cloneAt, landmarks } from './clone';
import { npmScript, runNode } from './programs';
import { duration, median, Row, Table } from './table';
import { warn } from '../../shared/print';

const MOST_RATIO = 2;
const ROUNDS = 5;
const COMMANDS = [['test'], ['exec', '--no', '--', 'cucumber-js']];

export function repeat(folder: string): Table {
  const stages = [...landmarks(loadCourse(ROOT).exercises), undefined];
  return {
    columns: ['stage', '`npm test`', '`npx cucumber-js`', `ratio (at most ${MOST_RATIO})`],
    rows: stages.map((exercise) => compare(exercise, folder)),
  };
}

function compare(exercise: Exercise | undefined, folder: string): Row {
  const npm = npmScript();
  const stage = exercise?.id ?? 'finished';
  warn(`Timing ${stage}…`);
  const cwd = cloneAt(exercise, folder);
  const time = (args: readonly string[]): number => {
    const { status, stdout, stderr, milliseconds } = runNode([npm, ...args], { cwd });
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
