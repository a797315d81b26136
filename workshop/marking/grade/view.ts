import { Course } from '../../course/course';
import {
  creditOf,
  Grade,
  huntTotal,
  notesOn,
  Obstacle,
  obstaclesOf,
  passedIn,
  wasRun,
} from './grades';
import { Result } from '../../course/verdict';
import { MARKS, placeText } from '../../specs/failure-view';
import { count, indent, stripControls, lines, paint, paragraphs, wrap } from '../../shared/text';

const MOST_OBSTACLES = 5;
const [GIVEN, COPIED, OFF_ROUTE] = [paint.dim('='), paint.yellow('m'), paint.dim('-')];

const LEGEND = lines(
  `${MARKS.passed} green   ${MARKS.todo} not written yet   ${MARKS.failed} fails   ${MARKS['not-run']} not run`,
  `${GIVEN} green, but the route had solved it   ${COPIED} green, but it is the model answer`,
  `${OFF_ROUTE} not green, and not on the route`,
);

export function gradesView(course: Course, grades: readonly Grade[]): string {
  const notes = grades.flatMap((grade) =>
    notesOn(grade).map((note) => `${oneLine(grade.name)}: ${oneLine(note)}`),
  );
  const obstacles = obstaclesOf(grades).slice(0, MOST_OBSTACLES).map(obstacleView);
  return paragraphs(
    marksTable(grades),
    table(course, grades),
    LEGEND,
    section(paint.bold('What stops the most people'), obstacles),
    section(paint.bold('Worth a look'), notes),
  );
}

/** One line of progress, for a submission that is done. */
export function gradeLine(grade: Grade): string {
  const score = `${ownWork(grade)} by their own work`;
  return `${oneLine(grade.name)}: ${wasRun(grade) ? score : oneLine(grade.remarks.join(' '))}`;
}

function marksTable(grades: readonly Grade[]): string {
  const rows = [
    ['', 'own work', 'specs passed', 'mistakes caught', 'own specs'],
    ...grades.map((grade) => [
      oneLine(grade.name),
      ...(wasRun(grade)
        ? [ownWork(grade), credit(grade), caught(grade), ownSpecs(grade)]
        : ['not graded']),
    ]),
  ];
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const [heading, ...body] = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join('  ')
      .trimEnd(),
  );
  return lines(paint.bold(heading), ...body);
}

export function ownWork({ own, route }: Grade): string {
  return `${own.length} of ${route.length}`;
}

export function credit(grade: Grade): string {
  const { passed, total } = creditOf(grade);
  return `${passed} of ${total}`;
}

export function caught(grade: Grade): string {
  if (grade.hunts.length === 0) return 'no hunt';
  const totals = `${huntTotal(grade, 'caught')} of ${huntTotal(grade, 'mistakes')}`;
  return `${totals} in ${count(grade.hunts.length, 'hunt')}`;
}

function ownSpecs({ ownSpecs }: Grade): string {
  if (!ownSpecs) return 'none';
  return ownSpecs.failing.length === 0 ? 'pass' : `${ownSpecs.failing.length} failing`;
}

function table({ exercises }: Course, grades: readonly Grade[]): string {
  const width = Math.max(...grades.map(({ name }) => oneLine(name).length));
  const row = (name: string, cells: readonly string[], total: string): string =>
    `${name.padEnd(width)}  ${cells.join(' ')}  ${total.padStart(5)}`;
  const marks = (grade: Grade): string[] =>
    grade.results.map(
      (result, index) => ' '.repeat(exercises[index].number.length - 1) + markOf(grade, result),
    );
  const numbers = exercises.map(({ number }) => number);
  return lines(
    paint.bold(row('', numbers, 'green')),
    ...grades.map((grade) => row(oneLine(grade.name), marks(grade), String(passedIn(grade)))),
  );
}

function markOf(grade: Grade, { id, status }: Result): string {
  const { route, own, given, copied } = grade;
  if (status !== 'passed') return route.includes(id) || !wasRun(grade) ? MARKS[status] : OFF_ROUTE;
  if (given.includes(id) && !own.includes(id)) return GIVEN;
  return copied.includes(id) ? COPIED : MARKS.passed;
}

function obstacleView({ failure: { title, at }, names }: Obstacle): string {
  return lines(
    `${String(names.length).padStart(2)}  ${oneLine(title)}`,
    indent(lines(paint.dim(placeText(at)), wrap(names.map(oneLine).join(', '), 72)), 4),
  );
}

export function section(heading: string, items: readonly string[]): string | false {
  return items.length > 0 && lines(heading, indent(lines(...items), 2));
}

export function oneLine(text: string): string {
  return stripControls(text)
    .replace(/[\n\t]/g, ' ')
    .normalize();
}
