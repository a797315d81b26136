// Once a track's acceptance feature passes, a participant gets a full-size puzzle that nobody else has.

import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readNote, writeNote } from '../../branches/work/notes';
import { routeIn } from '../../branches/work/route';
import { Course, earlierInTrack } from '../../course/course';
import { Verdict } from '../../course/verdict';
import { writeWhole } from '../../shared/files';
import { remembered, RunCache } from '../../specs/memo';
import { puzzlesOf } from '../../tracks';
import { generate } from '../../tracks/generate/generate';
import type { OwnPuzzleResult } from '../screen/own-puzzle';
import { Snapshot } from '../../specs/snapshot';
import { solvePuzzle } from '../../tracks/solve/solve-puzzle';

/** One result for each puzzle that the participant had a hand in solving. */
export async function tryOwnPuzzles(
  root: string,
  course: Course,
  verdict: Verdict,
  cache: RunCache,
): Promise<OwnPuzzleResult[]> {
  const solved = course.exercises.filter(
    ({ acceptance }, index) => acceptance && verdict.exercises[index].status === 'passed',
  );
  const route = solved.length > 0 ? routeIn(root, course) : [];
  const tracks = solved
    .filter((goal) =>
      [...earlierInTrack(course, goal), goal].some((exercise) => route.includes(exercise)),
    )
    .map(({ track }) => track);
  const puzzles = puzzlesOf(course).filter(({ name }) => tracks.includes(name));
  return Promise.all(puzzles.map(({ name }) => tryOwn(root, name, cache)));
}

function tryOwn(root: string, puzzle: string, cache: RunCache): Promise<OwnPuzzleResult> {
  const seed = ownSeed(root);
  const path = `my-puzzles/${puzzle}-${seed}.txt`;
  if (!existsSync(join(root, path))) writeWhole(join(root, path), generate(puzzle, { seed }).text);
  return remembered(cache, path, new Snapshot(root), async () => {
    const { text, part1, part2 } = generate(puzzle, { seed });
    const outcome = await solvePuzzle(root, { puzzle, text });
    const value = { path, right: { part1, part2 }, yours: outcome.problem ?? outcome.value };
    return outcome.problem ? { value } : { value, scope: 'loaded', loaded: outcome.loaded };
  });
}

function ownSeed(root: string): number {
  const noted = readNote(root, 'seed.json');
  if (typeof noted === 'number') return noted;
  const seed = randomInt(100_000, 1_000_000);
  writeNote(root, 'seed.json', seed);
  return seed;
}
