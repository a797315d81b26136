import { closest } from 'fastest-levenshtein';
import { Refusal } from '../shared/refusal';
import { Course, Exercise } from './course';
import { isNamed } from './order';

/** The exercise that `3`, `03`, `turns` and `03-turns` all name. */
export function findExercise(
  course: Course,
  word: string,
  otherNames: readonly string[] = [],
): Exercise {
  const { exercises } = course;
  const wanted = word.toLowerCase();
  const found = exercises.filter((exercise) => isNamed(exercise, word));
  if (found.length === 1) return found[0];
  if (found.length > 1)
    throw new Refusal(`"${word}" could be ${found.map(({ id }) => id).join(' or ')}. Say which.`);
  if (/^\d+$/.test(wanted)) {
    const [first, last] = [exercises[0], exercises[exercises.length - 1]];
    throw new Refusal(`There is no exercise ${word}. They run from ${first.id} to ${last.id}.`);
  }
  const nearest = closest(wanted, [
    ...exercises.flatMap(({ id, name }) => [id, name]),
    ...otherNames,
  ]);
  const asId = exercises.find(({ name }) => name === nearest && !otherNames.includes(name))?.id;
  throw new Refusal(`There is no exercise "${word}". Did you mean ${asId ?? nearest}?`);
}

/**
 * The exercises that a route blanks, in course order: a track or a named route, everything from
 * one exercise on, or a list. A comma makes a list of one: `3,`.
 */
export function findRoute(course: Course, words: readonly string[]): Exercise[] {
  const { exercises, tracks, routes } = course;
  const groups = new Map([
    ...tracks.map(
      ({ name }) => [name, () => exercises.filter(({ track }) => track === name)] as const,
    ),
    ...Object.entries(routes).map(
      ([name, ids]) => [name, () => ids.map((id) => findExercise(course, id))] as const,
    ),
  ]);
  const text = words.join(' ').trim().toLowerCase();
  const parts = text.split(/[\s,]+/).filter((part) => part !== '');
  if (parts.length === 0) return [...exercises];
  const chosen = parts.flatMap(
    (part) => groups.get(part)?.() ?? [findExercise(course, part, [...groups.keys()])],
  );
  if (text === parts[0] && !groups.has(text)) return exercises.slice(exercises.indexOf(chosen[0]));
  return exercises.filter((exercise) => chosen.includes(exercise));
}
