import { Readable } from 'node:stream';
import { solveJigsaw } from '../../src/jigsaw/solve';
import { solvePipes } from '../../src/pipes/solve';
import { reportProblem } from '../tracks/reading/puzzle-file';
import { ROOT } from '../shared/files';
import { readPuzzle } from '../tracks/reading/read';
import { problemOf } from '../guard/problem';

/** What `solve` does with a file of this content, but in this process: "part1 part2", or a throw. */
export async function solveSaved(content: string | Buffer) {
  const file = await readPuzzle(Readable.from([Buffer.from(content)]), 'input.txt');
  try {
    return Object.values((file.puzzle === 'pipes' ? solvePipes : solveJigsaw)(file.text)).join(' ');
  } catch (error) {
    if (error.name === 'InputError') reportProblem(ROOT, file, problemOf(error, ROOT));
    throw error;
  }
}
