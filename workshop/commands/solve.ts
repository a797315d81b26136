import { Command } from 'commander';
import { loadCourse } from '../course/course';
import { Problem } from '../course/verdict';
import { ROOT } from '../files';
import { readPuzzle } from '../puzzles/read';
import { Refusal } from '../refusal';
import { solvePuzzle } from '../runner/solve-puzzle';
import { problemView } from '../views/terminal/failure';
import { inert } from '../views/terminal/text';
import { userPath } from './shared/arguments';

export function define(command: Command): void {
  command
    .description('print both answers to a maze or a jigsaw, by the code now in src/')
    .argument('<file>', 'the puzzle, or - for standard input')
    .option('--json', 'print the answers as JSON')
    .action(solve);
}

async function solve(file: string, { json }: { json?: boolean }): Promise<void> {
  const { puzzle, text } = readPuzzle(file === '-' ? 0 : userPath(file));
  const outcome = await solvePuzzle(ROOT, { puzzle, text }, (printed) =>
    process.stderr.write(inert(printed)),
  );
  if (!outcome.problem) {
    const { part1, part2 } = outcome.value;
    return console.log(
      json ? JSON.stringify({ puzzle, part1, part2 }) : inert(`Part 1: ${part1}\nPart 2: ${part2}`),
    );
  }
  const { kind, message, place } = outcome.problem;
  if (kind === 'input') {
    const where = [file, place && `line ${place.line}`, place?.column && `column ${place.column}`];
    throw new Refusal(inert(`${where.filter(Boolean).join(', ')}: ${message}`));
  }
  console.error(whyNot(outcome.problem));
  process.exitCode = 1;
}

function whyNot(problem: Problem): string {
  const exercise = loadCourse(ROOT).exercises.find(
    ({ source }) => source === problem.trace.at(0)?.file,
  );
  if (problem.kind === 'todo' && exercise)
    return `This needs exercise ${exercise.id}: ${problem.message} in ${exercise.source}.`;
  return `The code in src/ gave no answer.\n${problemView(problem)}`;
}
