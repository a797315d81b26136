// Where a class stands, as plain data.

import { Failure, failuresOf, isRed, Result } from './verdict';

export interface Grade {
  readonly name: string;
  /** One for each exercise of the course. */
  readonly results: readonly Result[];
  /** The ids of the exercises that the route had solved. */
  readonly given: readonly string[];
  /** The ids of those in the route that hold the model answer. */
  readonly copied: readonly string[];
  /** What the instructor should know about the submission as a whole. */
  readonly remark?: string;
}

/** The first failure of someone's current exercise, and everyone who has the same one. */
export interface Obstacle {
  readonly exercise: string;
  readonly failure: Failure;
  readonly names: readonly string[];
}

export function passedIn({ results }: Grade): number {
  return results.filter(({ status }) => status === 'passed').length;
}

export function wasRun({ results }: Grade): boolean {
  return results.some(({ status }) => status !== 'not-run');
}

/** The remark, and each different way in which the code hung, crashed or did not compile. */
export function notesOn({ remark, results }: Grade): string[] {
  const notes = new Map<string, string>();
  for (const result of results) {
    for (const { problem } of failuresOf(result)) {
      const [reason] = problem.message.split('\n');
      if (['stopped', 'syntax'].includes(problem.kind) && !notes.has(reason))
        notes.set(reason, `${result.id}: ${reason}`);
    }
  }
  return [...(remark ? [remark] : []), ...notes.values()];
}

/** Those that stop the most people come first; among equals, the earlier exercise. */
export function obstaclesOf(grades: readonly Grade[]): Obstacle[] {
  const obstacles = new Map<string, Obstacle>();
  for (const { name, results } of grades) {
    const current = results.find(isRed);
    if (!current) continue;
    const [failure] = failuresOf(current);
    const key = JSON.stringify([failure.at, failure.title]);
    const names = [...(obstacles.get(key)?.names ?? []), name];
    obstacles.set(key, { exercise: current.id, failure, names });
  }
  return [...obstacles.values()].sort(
    (a, b) => b.names.length - a.names.length || a.exercise.localeCompare(b.exercise),
  );
}
