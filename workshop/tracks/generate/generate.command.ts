import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { Argument, Command, Option } from 'commander';
import { readIfThere, ROOT, writeWhole } from '../../shared/files';
import { trackNamed } from '..';
import { GenerateOptions } from '../generated';
import { Track } from '../track';
import { Refusal } from '../../shared/refusal';
import { userPath, wholeNumber } from '../../shared/arguments';
import { coursePuzzles, puzzlesForHelp } from '../puzzles';
import { writing } from '../../shared/writing';
import { print } from '../../shared/print';

interface Options extends Partial<Omit<GenerateOptions, 'kinds'>> {
  readonly kind?: string[];
  readonly out?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  const tracks = puzzlesForHelp(ROOT);
  const units = [...new Set(tracks.map(({ generator }) => generator.unit))].join(' or ');
  const kinds = tracks.flatMap(({ name, generator }) => [
    `\nKinds of ${name}:`,
    ...Object.entries(generator.kinds).map(([kind, meaning]) => `  ${kind.padEnd(22)}${meaning}`),
  ]);
  const puzzle = new Argument('<puzzle>');
  command
    .description('make a puzzle whose answers are known')
    .addArgument(tracks.length > 0 ? puzzle.choices(tracks.map(({ name }) => name)) : puzzle)
    .option(
      '--seed <n>',
      'the same seed makes the same puzzle (default: a random one)',
      wholeNumber,
    )
    .option('--size <n>', `${units} along a side (default: as in a real input)`, wholeNumber)
    .option('--height <n>', 'make a rectangle, --size wide', wholeNumber);
  for (const [flags, about] of ownOptions(tracks)) command.option(flags, about, wholeNumber);
  command
    .option('--kind <kinds...>', 'awkward features to build in')
    .option('--out <file>', 'write the puzzle to a new file, and print its answers')
    .option('--json', 'print the puzzle and its answers as JSON')
    .addHelpText('after', kinds.join('\n'))
    .action(run);
}

function ownOptions(tracks: readonly Track[]): Map<string, string> {
  return new Map(tracks.flatMap(({ generator }) => Object.entries(generator.options ?? {})));
}

function run(
  name: string,
  { seed = randomInt(1_000_000), kind, out, json, ...shape }: Options,
): void {
  const [all, track] = [ownOptions(coursePuzzles(ROOT)), trackNamed(name)];
  const idle = [...all.keys()]
    .map((flags) => new Option(flags))
    .find((option) => option.attributeName() in shape && !ownOptions([track]).has(option.flags));
  if (idle) throw new Refusal(`${idle.long} means nothing to a ${track.noun}. Drop it.`);
  const kinds = kind?.flatMap((word) => word.split(','));
  const puzzle = track.generator.generate({ ...shape, seed, kinds });
  if (out !== undefined) save(out, puzzle.text);
  if (json) print(JSON.stringify({ ...puzzle, seed }));
  else if (out === undefined) process.stdout.write(puzzle.text);
  else
    print(`Wrote ${out} from seed ${seed}. Its answers are ${puzzle.part1} and ${puzzle.part2}.`);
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
