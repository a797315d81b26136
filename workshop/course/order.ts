// Tells exercises apart, and puts them in the order of the course.

import { Refusal } from '../shared/refusal';
import { COURSE_FILE } from './settings';

interface Named {
  readonly id: string;
  readonly number: string;
  readonly name: string;
  readonly folder: string;
  readonly source: string;
}

/** `3`, `03`, `turns` and `03-turns` all name one exercise. */
export function isNamed({ id, number, name }: Named, word: string | number): boolean {
  const wanted = String(word).toLowerCase();
  if (/^\d+$/.test(wanted)) return Number(number) === Number(wanted);
  return [id, name].some((own) => own.toLowerCase() === wanted);
}

export function refuseTwins(exercises: readonly Named[]): void {
  for (const [index, later] of exercises.entries()) {
    for (const earlier of exercises.slice(0, index)) {
      const both = `${earlier.folder} and ${later.folder}`;
      if (isNamed(earlier, later.number)) {
        throw new Refusal(
          `${both} have the same number. Give one a free number: "order" in ${COURSE_FILE} can put it anywhere.`,
        );
      }
      if (earlier.source === later.source)
        throw new Refusal(`${both} would share ${later.source}. Give one another name.`);
    }
  }
}

/** As `order` lists them, or else by number. It may still list exercises that have been deleted. */
export function inOrder<Exercise extends Named>(
  exercises: readonly Exercise[],
  order?: readonly (string | number)[],
): Exercise[] {
  if (!order) return exercises.toSorted((a, b) => Number(a.number) - Number(b.number));
  const refusal = (what: string): Refusal => new Refusal(`In ${COURSE_FILE}, "order" ${what}.`);
  const listed = order.flatMap((word) => exercises.find((one) => isNamed(one, word)) ?? []);
  const repeated = listed.find((exercise, index) => listed.indexOf(exercise) < index);
  if (repeated) throw refusal(`has ${repeated.id} twice`);
  const missing = exercises.filter((exercise) => !listed.includes(exercise)).map(({ id }) => id);
  if (missing.length > 0)
    throw refusal(`must list every exercise, and lacks ${missing.join(', ')}`);
  return listed;
}
