import { stringify } from 'csv-stringify/sync';
import { Course } from '../../course/course';
import { creditOf, Grade, huntTotal, notesOn, obstaclesOf, passedIn, specsIn } from './grades';
import { stripControls } from '../../shared/text';

/** The shape that `grade --json` prints. It may gain keys, and never lose one. */
export function gradesJson(grades: readonly Grade[], seed: number): string {
  return JSON.stringify({
    seed,
    submissions: grades.map((grade) => ({
      name: grade.name,
      passed: passedIn(grade),
      exercises: grade.results.map((result) => ({
        id: result.id,
        status: result.status,
        specs: specsIn(result),
      })),
      given: grade.given,
      copied: grade.copied,
      notes: notesOn(grade),
      assigned: grade.route.length,
      own: grade.own.length,
      route: grade.route,
      specs: creditOf(grade),
      similar: grade.similar,
      classmates: grade.classmates ?? [],
      hunts: grade.hunts.map(({ id, caught, mistakes }) => ({ id, caught, mistakes })),
      ownSpecs: { status: ownSpecsStatus(grade), files: [], failing: [], ...grade.ownSpecs },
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

function ownSpecsStatus({ ownSpecs }: Grade): 'none' | 'passed' | 'failed' {
  if (!ownSpecs) return 'none';
  return ownSpecs.failing.length === 0 ? 'passed' : 'failed';
}

/** No column is ever lost or moved, so new ones go last. A would-be formula gets a `'` in front. */
export function gradesCsv(course: Course, grades: readonly Grade[]): string {
  const columns: [heading: string, cell: (grade: Grade) => string | number][] = [
    ['name', ({ name }) => stripControls(name)],
    ['passed', passedIn],
    ...course.exercises.map(({ id }, index): (typeof columns)[0] => [
      id,
      ({ results }) => results[index].status,
    ]),
    ['given', ({ given }) => given.join(' ')],
    ['copied', ({ copied }) => copied.join(' ')],
    ['notes', (grade) => stripControls(notesOn(grade).join(' '))],
    ['assigned', ({ route }) => route.length],
    ['own', ({ own }) => own.length],
    ['similar', ({ similar }) => similar.join(' ')],
    ['caught', (grade) => huntTotal(grade, 'caught')],
    ['mistakes', (grade) => huntTotal(grade, 'mistakes')],
    ['ownSpecs', ownSpecsStatus],
    ['specsPassed', (grade) => creditOf(grade).passed],
    ['specsTotal', (grade) => creditOf(grade).total],
  ];
  const rows = grades.map((grade) => columns.map(([, cell]) => cell(grade)));
  return stringify([columns.map(([heading]) => heading), ...rows], { escape_formulas: true });
}
