// What the page's address asks for: `play.html#15-edges`, or `play.html?route=short`.

import { Exercise } from '../../../course/course';
import { findExercise, findRoute } from '../../../course/names';
import { messageOf } from '../../../shared/text';
import { cargo } from './cargo';
import { course } from './project';

/** A part that names nothing is said to `complain`, and passed over. */
export function linkedRoute(complain: (words: string) => void): Exercise[] {
  const words = new URLSearchParams(location.search).get('route');
  const usual = course.exercises.filter(({ id }) => cargo.contents.route.includes(id));
  return (words && orComplain(() => findRoute(course, [words]), complain)) || usual;
}

export function linkedExercise(complain: (words: string) => void): Exercise | undefined {
  const word = location.hash.slice(1);
  return word ? orComplain(() => findExercise(course, word), complain) : undefined;
}

function orComplain<T>(find: () => T, complain: (words: string) => void): T | undefined {
  try {
    return find();
  } catch (error) {
    complain(messageOf(error));
    return undefined;
  }
}
