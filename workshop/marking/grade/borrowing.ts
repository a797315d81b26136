// Names what an exercise's code imports that it has no business with.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Texts } from '../../branches/migration/work';
import { Course, earlierInTrack, Exercise } from '../../course/course';
import { PACKAGES } from '../../shared/files';
import { importsOf, packagesOf } from './uses';

const PLACES: Partial<Record<string, string>> = {
  exercises: "the course's answers and checks",
  workshop: 'the tool',
  features: 'the specs',
  test: 'the specs',
};

/** It follows the imports through every file that is no exercise. */
export function borrowings(course: Course, exercise: Exercise, code: Texts): string[] {
  const [own, notes] = [new Set([exercise.source]), new Set<string>()];
  for (const path of own) {
    const text = code.get(path) ?? '';
    for (const name of packagesOf(text).filter((name) => !existsSync(join(PACKAGES, name))))
      notes.add(`${path} imports the package ${name}, which the course does not have.`);
    for (const target of importsOf(path, text, [...code.keys()])) {
      const other = course.exercises.find(({ source }) => source === target);
      const place = PLACES[target.split('/')[0]];
      if (place) notes.add(`${path} imports ${target}, from ${place}.`);
      else if (!other) own.add(target);
      else if (other !== exercise && !earlierInTrack(course, exercise).includes(other))
        notes.add(`${path} imports ${target}, which is no earlier exercise of its track.`);
    }
  }
  return [...notes].map((note) => `${exercise.id}: ${note}`);
}
