import { relative, sep } from 'node:path';
import { Command, Option } from 'commander';
import { Case, hasPassed, judge, judgementJson, smallestFailure, Tried } from './judgement';
import { realPath, ROOT } from '../../shared/files';
import { Part } from './answers';
import { borrow } from './borrowed-file';
import { probe } from './probe';
import { endingCases, examplesOf, generatedCases, withEnding } from './cases';
import { pictureOf, savePuzzle } from './evidence';
import { Program } from './program';
import { Refusal } from '../../shared/refusal';
import { Track } from '../../tracks/track';
import { judgementView } from './view';
import { count, kata } from '../../shared/text';
import { userPath } from '../../shared/arguments';
import { coursePuzzles, puzzlesForHelp } from '../../tracks/puzzles';
import { writing } from '../../shared/writing';
import { print, warn, showActivity } from '../../shared/print';

const HELP = `
The puzzle goes to standard input, or to a file in the place of an argument {}.
The answers are those labelled "Part 1" and "Part 2", or else the last whole
number on each of the last two lines that have one. Any exit status but 0 is a
refusal. A .ts or .js file needs no command.`;

interface Options {
  readonly input?: string;
  readonly part?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command.parent?.enablePositionalOptions();
  command
    .description('hold any program, in any language, to the specification of a puzzle')
    .argument('<puzzle>', namesOf(puzzlesForHelp(ROOT)))
    .argument('<command...>', 'the program and its arguments')
    .option('--input <file>', 'the fixed file that the program reads; yours is put back afterwards')
    .addOption(new Option('--part <n>', 'the one part that the program solves').choices(['1', '2']))
    .option('--json', 'print the result as JSON')
    // Those after the program's name are its own, but for --json.
    .passThroughOptions()
    .addHelpText('after', HELP)
    .action((puzzle: string, rest: string[]) => {
      const { operands, unknown } = command.parseOptions(rest);
      const words = [...operands, ...unknown].filter((word) => word !== '--json');
      if (words.length === 0) throw new Refusal('Name the program to judge, after the puzzle.');
      const { json = rest.includes('--json'), ...habits } = command.opts<Options>();
      return judgeProgram(puzzle, words, { ...habits, json });
    });
}

async function judgeProgram(
  puzzle: string,
  words: string[],
  { input, part, json }: Options,
): Promise<void> {
  const [track, cwd] = [trackFor(puzzle), userPath('.')];
  const parts = ([1, 2] as const).filter((one) => part === undefined || one === Number(part));
  const program = new Program(words, cwd, { input, parts });
  const cases = casesOf(track, parts);
  const giveBack = input === undefined ? undefined : borrow(userPath(input), input);
  const all = await tryAll(program, cases).finally(giveBack);
  process.exitCode = all.every(hasPassed) ? 0 : 1;

  const failure = smallestFailure(all);
  if (!failure) return print(json ? judgementJson(all) : judgementView(all));
  const home = realPath(cwd).startsWith(ROOT + sep) ? ROOT : cwd;
  const saved = writing(home, () => savePuzzle(home, track, failure.text));
  const path = relative(cwd, saved);
  if (json) return print(judgementJson(all, path));
  const picture = await pictureOf(ROOT, track, failure);
  print(judgementView(all, { failure, picture, path, again: program.typedFor(path) }));
}

async function tryAll(program: Program, cases: readonly Case[]): Promise<Tried[]> {
  const ending = await probe(program, cases);
  const all = [...cases.map((one) => withEnding(one, ending)), ...endingCases(cases)];
  return judge(all, ({ name, text }, done) => {
    showActivity(`${done}/${all.length}  ${name}`);
    // A log gets a line now and then, since it cannot rewrite one.
    if (!process.stderr.isTTY && done % 25 === 0) warn(`Tried ${done} of ${all.length}…`);
    return program.attempt(text);
  });
}

function trackFor(puzzle: string): Track {
  const tracks = coursePuzzles(ROOT);
  const track = tracks.find(({ name, noun }) => [name, noun].includes(puzzle.toLowerCase()));
  if (track) return track;
  const example = kata(`judge ${tracks[0].name} solve.ts`);
  throw new Refusal(`"${puzzle}" is no puzzle. Choose ${namesOf(tracks)}, as in: ${example}`);
}

function casesOf(track: Track, parts: readonly Part[]): Case[] {
  const { cases, leftOut } = examplesOf(ROOT, track);
  if (leftOut.length > 0) {
    const which = `${count(leftOut.length, 'example')} in features/${track.name}/`;
    warn(`Left out, for lack of a puzzle with both answers or a refusal: ${which}.`);
  }
  return [...cases, ...generatedCases(track)].map(({ expected, ...rest }) => ({
    ...rest,
    expected: expected === 'refusal' ? expected : parts.map((part) => expected[part - 1]),
  }));
}

function namesOf(tracks: readonly Track[]): string {
  return tracks.map(({ name }) => name).join(' or ');
}
