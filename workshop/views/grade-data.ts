import { stringify } from 'csv-stringify/sync';
import { Course } from '../course/course';
import { Grade, notesOn, obstaclesOf, passedIn } from '../course/grades';

/** The shape that `grade --json` prints. It may gain keys, and never lose one. */
export function gradesJson(grades: readonly Grade[], seed: number): string {
  return JSON.stringify({
    seed,
    submissions: grades.map((grade) => ({
      name: grade.name,
      passed: passedIn(grade),
      exercises: grade.results.map(({ id, status }) => ({ id, status })),
      given: grade.given,
      copied: grade.copied,
      notes: notesOn(grade),
    })),
    obstacles: obstaclesOf(grades).map(({ exercise, failure: { title, at }, names }) => ({
      exercise,
      title,
      file: at.file,
      line: at.line,
      names,
    })),
  });
}

/** A cell that a spreadsheet would take for a formula gets a `'` in front. */
export function gradesCsv(course: Course, grades: readonly Grade[]): string {
  const ids = course.exercises.map(({ id }) => id);
  const rows = grades.map((grade) => [
    grade.name,
    passedIn(grade),
    ...grade.results.map(({ status }) => status),
    grade.given.join(' '),
    grade.copied.join(' '),
    notesOn(grade).join(' '),
  ]);
  return stringify([['name', 'passed', ...ids, 'given', 'copied', 'notes'], ...rows], {
    escape_formulas: true,
  });
}
