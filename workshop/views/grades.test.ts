import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import { readCourse } from '../course/course';
import { Grade } from '../course/grades';
import { NO_RUN, notRun, Problem, resultOf } from '../course/verdict';
import { gradesCsv, gradesJson } from './grade-data';
import { gradesView } from './terminal/grades';

const ids = ['01-one', '02-two', '03-three'];
const course = readCourse(
  ids.map((id) => `exercises/${id}/exercise.json`),
  () => '{}',
);

function gradeOf(name: string, kinds: (Problem['kind'] | 'green')[], more = {}): Grade {
  const results = kinds.map((kind, index) => {
    const at = { file: `${ids[index]}.feature`, line: 7 };
    const failures = (kind === 'green' ? [] : [kind]).map((kind) => ({
      title: `Scenario of ${ids[index]}`,
      at,
      problem: { kind, message: 'Timed out.\nRaise the limit.', trace: [] },
      output: '',
    }));
    return resultOf(ids[index], { passed: 0, total: 1, failures }, NO_RUN);
  });
  return { name, results, given: [], copied: [], ...more };
}

const grades = [
  gradeOf('early', ['todo', 'todo', 'todo']),
  gradeOf('=1+1', ['green', 'wrong', 'green'], { given: ['01-one'], copied: ['03-three'] }),
  gradeOf('a,\n\x1b[2J"b"', ['green', 'stopped', 'stopped'], { given: ['03-three'] }),
  { ...gradeOf('photos', []), results: ids.map(notRun), remark: 'This is no kata.' },
];

test('the table marks whose work each green is, and ranks what stops people', () => {
  const screen = gradesView(course, grades);
  expect(screen).not.toContain('\x1b[2J');
  expect(stripVTControlCharacters(screen)).toBe(`\
        01 02 03  green
early    ○  ○  ○      0
=1+1     =  ✗  m      2
a, "b"   ✓  ✗  ✗      1
photos   ·  ·  ·      0

✓ green   ○ not written yet   ✗ fails   · not run
= green, but the route had solved it   m green, but it is the model answer

What stops the most people
   2  Scenario of 02-two
      02-two.feature:7
      =1+1, a, "b"
   1  Scenario of 01-one
      01-one.feature:7
      early

Worth a look
  a, "b": 02-two: Timed out.
  photos: This is no kata.`);
});

test('in CSV a name stays text', () => {
  expect(gradesCsv(course, grades.slice(1))).toBe(`\
name,passed,01-one,02-two,03-three,given,copied,notes
'=1+1,2,passed,failed,passed,01-one,03-three,
"a,\n\x1b[2J""b""",1,passed,failed,failed,03-three,,02-two: Timed out.
photos,0,not-run,not-run,not-run,,,This is no kata.
`);
});

test('JSON has the name as it is, and the exercises as test prints them', () => {
  expect(JSON.parse(gradesJson([grades[1]], 5))).toEqual({
    seed: 5,
    submissions: [
      {
        name: '=1+1',
        passed: 2,
        exercises: [
          { id: '01-one', status: 'passed' },
          { id: '02-two', status: 'failed' },
          { id: '03-three', status: 'passed' },
        ],
        given: ['01-one'],
        copied: ['03-three'],
        notes: [],
      },
    ],
    obstacles: [
      {
        exercise: '02-two',
        title: 'Scenario of 02-two',
        file: '02-two.feature',
        line: 7,
        names: ['=1+1'],
      },
    ],
  });
});
