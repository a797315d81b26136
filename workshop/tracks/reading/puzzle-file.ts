// For the commands that take a puzzle's file and hand it to the code in src/.

import { loadCourse } from '../../course/course';
import { Problem } from '../../course/verdict';
import { readIfThere } from '../../shared/files';
import { PuzzleFile, readPuzzle } from './read';
import { faultMessage } from './fault';
import { savedPlace } from './tidy';
import { Refusal } from '../../shared/refusal';
import { problemView } from '../../specs/failure-view';
import { userPath } from '../../shared/arguments';
import { coursePuzzles } from '../puzzles';
import { warn } from '../../shared/print';

/** The puzzle that an argument names, tidied; `-` is standard input. */
export function openPuzzle(root: string, file: string): Promise<PuzzleFile> {
  const tracks = coursePuzzles(root);
  if (file !== '-') return readPuzzle(userPath(file), file, tracks);
  if (process.stdin.isTTY) {
    const end = process.platform === 'win32' ? 'Ctrl-Z and Enter' : 'Ctrl-D';
    warn(`Paste the puzzle, then press ${end} on a line of its own.`);
  }
  return readPuzzle(process.stdin, 'standard input', tracks);
}

/**
 * Says why `src/` gave no result. A fault in the puzzle is thrown as a `Refusal` (status 2), with
 * its place in the file as saved; a fault in the code is printed, and sets status 1.
 */
export function reportProblem(root: string, file: PuzzleFile, problem: Problem): void {
  if (problem.kind === 'input') {
    throw new Refusal(faultMessage(file.name, problem.message, savedPlace(file, problem)));
  }
  warn(whyNot(root, problem));
  process.exitCode = 1;
}

function whyNot(root: string, problem: Problem): string {
  const { exercises } = loadCourse(root);
  const met = exercises.find(({ source }) => source === problem.trace.at(0)?.file);
  if (problem.kind !== 'todo' || !met)
    return `The code in src/ gave no answer.\n${problemView(problem)}`;
  // The solver calls later exercises first, and a participant works from the earliest.
  const isUnwritten = (source: string): boolean =>
    /^\s*throw new NotImplemented\(/m.test(readIfThere(root, source) ?? '');
  const first = exercises
    .slice(0, exercises.indexOf(met))
    .find(({ track, extra, source }) => track === met.track && !extra && isUnwritten(source));
  const need = `exercise ${met.id}: ${problem.message} in ${met.source}.`;
  return first
    ? `Exercise ${first.id} is the next to write. This also needs ${need}`
    : `This needs ${need}`;
}
