import { relative, sep } from 'node:path';
import { Command } from 'commander';
import { loadCourse } from '../../course/course';
import { Case, hasPassed, judgementJson, smallestFailure } from './judgement';
import { realPath, ROOT } from '../../shared/files';
import { examplesOf, generatedCases } from './cases';
import { pictureOf, savePuzzle } from './evidence';
import { judge } from './judge';
import { Program } from './program';
import { Refusal } from '../../shared/refusal';
import { Track } from '../../tracks/track';
import { judgementView } from './view';
import { count, kata, stripControls } from '../../shared/text';
import { showActivity } from '../../shared/activity';
import { userPath } from '../../shared/arguments';
import { coursePuzzles, puzzlesForHelp } from '../../tracks/puzzles';
import { writing } from '../../shared/writing';

const HELP = `
The puzzle goes to standard input, or to a file in the place of an argument {}.
The answers are the last whole number on each of the last two lines that have
one. Any exit status but 0 is a refusal. A .ts or .js file needs no command.`;

export function define(command: Command): void {
  command
    .description('hold any program, in any language, to the specification of a puzzle')
    .argument('<puzzle>', namesOf(puzzlesForHelp()))
    .argument('<command...>', 'the program and its arguments')
    .option('--json', 'print the result as JSON')
    // They are the program's.
    .allowUnknownOption()
    .addHelpText('after', HELP)
    .action(judgeProgram);
}

async function judgeProgram(
  puzzle: string,
  words: string[],
  { json }: { json?: boolean },
): Promise<void> {
  const [track, cwd] = [trackFor(puzzle), userPath('.')];
  const [program, cases] = [new Program(words, cwd), casesOf(track)];
  const all = await judge(
    cases,
    (text) => program.attempt(text),
    ({ name }, done) => showProgress(done, cases.length, name),
  ).finally(() => showActivity(''));
  process.exitCode = all.every(hasPassed) ? 0 : 1;

  const failure = smallestFailure(all);
  if (!failure) return console.log(json ? judgementJson(all) : judgementView(all));
  const home = realPath(cwd).startsWith(ROOT + sep) ? ROOT : cwd;
  const path = relative(
    cwd,
    writing(home, () => savePuzzle(home, track, failure.text)),
  );
  if (json) return console.log(judgementJson(all, path));
  const picture = await pictureOf(ROOT, loadCourse(ROOT), track, failure);
  console.log(judgementView(all, { failure, picture, path, again: program.typedFor(path) }));
}

function trackFor(puzzle: string): Track {
  const tracks = coursePuzzles();
  const track = tracks.find(({ name, noun }) => [name, noun].includes(puzzle.toLowerCase()));
  if (track) return track;
  const example = kata(`judge ${tracks[0].name} solve.ts`);
  throw new Refusal(
    stripControls(`"${puzzle}" is no puzzle. Choose ${namesOf(tracks)}, as in: ${example}`),
  );
}

function casesOf(track: Track): Case[] {
  const { cases, leftOut } = examplesOf(ROOT, track);
  if (leftOut.length > 0) {
    const which = `${count(leftOut.length, 'example')} in features/${track.name}/`;
    console.error(`Left out, for lack of a puzzle with both answers or a refusal: ${which}.`);
  }
  return [...cases, ...generatedCases(track)];
}

/** A log gets a line now and then, since it cannot rewrite one. */
function showProgress(done: number, total: number, name: string): void {
  showActivity(`${done}/${total}  ${name}`);
  if (!process.stderr.isTTY && done % 25 === 0) console.error(`Tried ${done} of ${total}…`);
}

function namesOf(tracks: readonly Track[]): string {
  return tracks.map(({ name }) => name).join(' or ');
}
