import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { Argument, Command } from 'commander';
import { readIfThere, writeWhole } from '../files';
import { generate, KINDS } from '../tracks/generate';
import { GenerateOptions, PuzzleName } from '../tracks/generated';
import { Refusal } from '../refusal';
import { userPath, wholeNumber } from './shared/arguments';
import { writing } from './shared/writing';

interface Options extends Partial<Omit<GenerateOptions, 'kinds'>> {
  readonly kind?: string[];
  readonly out?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  const kinds = Object.entries(KINDS).flatMap(([puzzle, meanings]) => [
    `\nKinds of ${puzzle}:`,
    ...Object.entries(meanings).map(([kind, meaning]) => `  ${kind.padEnd(22)}${meaning}`),
  ]);
  command
    .description('make a puzzle whose answers are known')
    .addArgument(new Argument('<puzzle>').choices(Object.keys(KINDS)))
    .option(
      '--seed <n>',
      'the same seed makes the same puzzle (default: a random one)',
      wholeNumber,
    )
    .option('--size <n>', 'cells or tiles along a side (default: as in a real input)', wholeNumber)
    .option('--height <n>', 'make a rectangle, --size wide', wholeNumber)
    .option('--tile-side <n>', "pixels along a jigsaw tile's side", wholeNumber)
    .option('--kind <kinds...>', 'awkward features to build in')
    .option('--out <file>', 'write the puzzle to a new file, and print its answers')
    .option('--json', 'print the puzzle and its answers as JSON')
    .addHelpText('after', kinds.join('\n'))
    .action(run);
}

function run(
  name: PuzzleName,
  { seed = randomInt(1_000_000), kind, out, json, ...shape }: Options,
): void {
  const puzzle = generate(name, {
    ...shape,
    seed,
    kinds: kind?.flatMap((word) => word.split(',')),
  });
  if (out !== undefined) save(out, puzzle.text);
  if (json) console.log(JSON.stringify({ ...puzzle, seed }));
  else if (out === undefined) process.stdout.write(puzzle.text);
  else
    console.log(
      `Wrote ${out} from seed ${seed}. Its answers are ${puzzle.part1} and ${puzzle.part2}.`,
    );
}

function save(out: string, text: string): void {
  const path = userPath(out);
  writing(out, () => {
    if (!existsSync(path)) return writeWhole(path, text);
    if (readIfThere(path) === text) return;
    throw new Refusal(
      `${out} exists already, and may be somebody's puzzle. Delete it, or choose another name.`,
    );
  });
}
