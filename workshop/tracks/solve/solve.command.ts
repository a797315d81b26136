import { Command } from 'commander';
import { ROOT } from '../../shared/files';
import { solvePuzzle } from './solve-puzzle';
import { openPuzzle, reportProblem } from '../reading/puzzle-file';
import { anyOf, puzzlesForHelp } from '../puzzles';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description(`print both answers to ${anyOf(puzzlesForHelp(ROOT))}, by the code now in src/`)
    .argument('<file>', 'the puzzle, or - for standard input')
    .option('--json', 'print the answers as JSON')
    .action(solve);
}

async function solve(path: string, { json }: { json?: boolean }): Promise<void> {
  const file = await openPuzzle(ROOT, path);
  const outcome = await solvePuzzle(ROOT, file, (printed) => process.stderr.write(printed));
  if (outcome.problem) return reportProblem(ROOT, file, outcome.problem);
  const { part1, part2 } = outcome.value;
  print(
    json
      ? JSON.stringify({ puzzle: file.puzzle, part1, part2 })
      : `Part 1: ${part1}\nPart 2: ${part2}`,
  );
}
