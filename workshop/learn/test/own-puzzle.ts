// Once a track's acceptance feature passes, a participant gets a full-size puzzle that nobody else has.

import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readNote, writeNote } from '../../branches/work/notes';
import { routeIn } from '../../branches/work/route';
import { Course, earlierInTrack } from '../../course/course';
import { Verdict } from '../../course/verdict';
import { writeWhole } from '../../shared/files';
import { puzzlesOf } from '../../tracks';
import { generate } from '../../tracks/generate/generate';
import type { OwnPuzzleResult } from '../screen/own-puzzle';
import { ResultCache } from './result-cache';
import { Snapshot } from '../../specs/snapshot';
import { solvePuzzle } from '../../tracks/solve/solve-puzzle';

/** One result for each puzzle that the participant had a hand in solving. */
export async function tryOwnPuzzles(
  root: string,
  course: Course,
  verdict: Verdict,
  cache: ResultCache,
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

async function tryOwn(root: string, puzzle: string, cache: ResultCache): Promise<OwnPuzzleResult> {
  const seed = ownSeed(root);
  const path = `my-puzzles/${puzzle}-${seed}.txt`;
  const snapshot = new Snapshot(root);
  const isThere = existsSync(join(root, path));
  const remembered = cache.recall<OwnPuzzleResult>(path, snapshot);
  if (remembered && isThere) return remembered;

  const { text, part1, part2 } = generate(puzzle, { seed });
  if (!isThere) writeWhole(join(root, path), text);
  const outcome = await solvePuzzle(root, { puzzle, text });
  const result = { path, right: { part1, part2 }, yours: outcome.problem ?? outcome.value };
  if (!outcome.problem) cache.remember(path, snapshot, outcome.loaded, result);
  return result;
}

function ownSeed(root: string): number {
  const noted = readNote(root, 'seed.json');
  if (typeof noted === 'number') return noted;
  const seed = randomInt(100_000, 1_000_000);
  writeNote(root, 'seed.json', seed);
  return seed;
}
