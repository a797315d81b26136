// Which model answers the specs of a route cannot do without.

import { earlierInTrack, Exercise, loadCourse } from '../../course/course';
import { starterIn } from '../../course/starter';
import { failuresOf } from '../../course/verdict';
import { withTrials } from '../../specs/trial';

/** In the solved course at `root`, all else is blanked, and whatever is then "not written yet" is put back. */
export function neededBy(root: string, route: readonly Exercise[]): Promise<Exercise[]> {
  const course = loadCourse(root);
  const others = course.exercises.filter(({ id }) => !route.some((one) => one.id === id));
  return withTrials(root, {}, async ({ trial }) => {
    const blanks = new Map<string, string>();
    for (const exercise of others) blanks.set(exercise.source, await starterIn(root, exercise));
    for (const exercise of route) {
      const blank = (): string[] =>
        earlierInTrack(course, exercise)
          .map(({ source }) => source)
          .filter((path) => blanks.has(path));
      while (blank().length > 0) {
        const files = Object.fromEntries(blanks);
        const result = await trial({ base: 'mine', files, specs: exercise });
        if (result.status === 'passed') break;
        const met = failuresOf(result).map(({ problem }) => problem.trace.at(0)?.file);
        const named = blank().filter((path) => met.includes(path));
        // A failure that names none may be the doing of any.
        for (const path of named.length > 0 ? named : blank()) blanks.delete(path);
      }
    }
    return others.filter(({ source }) => !blanks.has(source));
  });
}
