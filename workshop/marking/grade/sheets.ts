// What `grade --out` writes: a sheet for each student, and the table for a spreadsheet.

import { join } from 'node:path';
import { Course } from '../../course/course';
import { failuresOf, Result } from '../../course/verdict';
import { writeWhole } from '../../shared/files';
import { indent, lines, paragraphs, stripControls } from '../../shared/text';
import { failureView } from '../../specs/failure-view';
import { gradesCsv } from './data';
import { Grade, notesOn, specsIn, wasRun } from './grades';
import { caught, credit, oneLine, ownWork, section } from './view';

/** Without it, Excel takes UTF-8 for an older encoding. */
const BYTE_ORDER_MARK = '\ufeff';

export function writeSheets(
  folder: string,
  course: Course,
  grades: readonly Grade[],
  seed: number,
): void {
  writeWhole(join(folder, 'grades.csv'), BYTE_ORDER_MARK + gradesCsv(course, grades));
  const taken = new Set<string>();
  for (const grade of grades) {
    const stem = grade.name
      .normalize()
      .replace(/[^\p{L}\p{N}\p{M}_. -]+|^\./gu, '_')
      .slice(-80);
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    writeWhole(join(folder, `${name}.txt`), `${sheetOf(grade, seed)}\n`);
  }
}

/** It goes to the student, so it names no classmate. */
function sheetOf(grade: Grade, seed: number): string {
  const classmates = grade.classmates?.map((twin) => ({ ...twin, name: 'Another submission' }));
  const notes = [...new Set(notesOn({ ...grade, classmates }))].map(oneLine);
  const marked = grade.results.filter(({ id }) => wasRun(grade) && grade.route.includes(id));
  const failing = grade.ownSpecs?.failing.map(oneLine) ?? [];
  return stripControls(
    paragraphs(
      lines(
        `Feedback for ${oneLine(grade.name)}`,
        wasRun(grade)
          ? `Mark: ${ownWork(grade)} exercises. Specs passed: ${credit(grade)}.`
          : 'Not graded.',
        grade.hunts.length > 0 && `Known mistakes caught: ${caught(grade)}.`,
      ),
      ...marked.map((result) => exerciseView(grade, result)),
      section('Your own specs that fail, or check nothing:', failing),
      section('Notes:', notes),
      wasRun(grade) && `To run the specs as they ran here: npm test -- --all --seed ${seed}`,
    ),
  );
}

function exerciseView({ copied }: Grade, result: Result): string {
  const { passed, total } = specsIn(result);
  const [failure] = failuresOf(result);
  const colour = failure ? 'red' : 'green';
  const verdict = copied.includes(result.id) ? 'the model answer, so it does not count' : colour;
  return lines(
    `${result.id}: ${verdict}. ${passed} of ${total} specs pass.`,
    failure && indent(failureView(failure), 2),
  );
}
