// A first look at a program, so that one which is not getting its puzzles is told how to.

import { Refusal } from '../../shared/refusal';
import { clip, indent, lines, paragraphs, stripControls, wrap } from '../../shared/text';
import { ENDINGS, withEnding } from './cases';
import { Attempt, Case, hasPassed } from './judgement';
import { Program } from './program';

const NO_SUCH_FILE = /no such file|ENOENT|FileNotFound|NoSuchFile|cannot find the file/i;

/**
 * Tries a small puzzle and two of real size. Returns the way of ending a text that suits the
 * program: real inputs end in several, and a solver need only read its author's.
 */
export async function probe(program: Program, cases: readonly Case[]): Promise<string> {
  const real = cases.filter(({ isBeyond }) => !isBeyond);
  const samples = [...new Set([...real.slice(0, 1), ...real.slice(-2)])];
  const attempts: Attempt[] = [];
  for (const sample of samples) {
    const attempt = await program.attempt(sample.text);
    if (attempt.wasStopped) return ENDINGS[0];
    attempts.push(attempt);
  }
  const large = samples.at(-1);
  if (!large || hasPassed({ ...large, attempt: attempts.at(-1) })) return ENDINGS[0];
  for (const ending of ENDINGS.slice(1)) {
    const attempt = await program.attempt(withEnding(large, ending).text);
    if (hasPassed({ ...large, attempt })) return ending;
  }
  const remedy = await remedyFor(program, large, attempts);
  if (!remedy) return ENDINGS[0];
  const { stdout, stderr } = attempts[0];
  const said = (stdout + stderr).replace(/^\s+at .*\n/gm, '').trim();
  throw new Refusal(
    paragraphs(
      wrap(remedy),
      said && lines('It printed:', indent(clip(stripControls(said), 12), 2)),
    ),
  );
}

async function remedyFor(
  program: Program,
  large: Case,
  attempts: readonly Attempt[],
): Promise<string | undefined> {
  const tried = `The program was given ${attempts.length} different puzzles`;
  const isAlike = attempts.length > 1 && new Set(attempts.map(({ got }) => got)).size === 1;
  if (!isAlike) return undefined;
  const [{ reply, answers, got, stdout, stderr }] = attempts;
  if (!program.file) {
    const byArgument = await program.withFileArgument().attempt(large.text);
    if (byArgument.answers && (!answers || hasPassed({ ...large, attempt: byArgument })))
      return `${tried} on standard input, and solved none. It answers when a puzzle's file is its last argument, so add {} to the end of the command.`;
  }
  const fixed =
    program.habits.input === undefined
      ? 'Does it read a fixed file, such as input.txt? Then name that before the puzzle: judge --input input.txt …'
      : `Is ${stripControls(program.habits.input)} the file that it reads?`;
  if (reply === 'refusal')
    return NO_SUCH_FILE.test(stdout + stderr)
      ? `${tried}, and each time it could not find a file. ${fixed}`
      : undefined;
  if (reply) return `${tried}, and each time it answered ${got}. ${fixed}`;
  if (answers)
    return `${tried}, and gave only one answer to each. If it solves one part, say which before the puzzle: judge --part 1 …, or --part 2.`;
  return `${tried}, and printed no answer to any. An answer is a whole number on standard output, as in "Part 1: 8".`;
}
