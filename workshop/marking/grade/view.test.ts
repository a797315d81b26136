import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import { Grade } from './grades';
import { courseOf } from '../../course/toy';
import { NO_RUN, notRun, Problem, resultOf } from '../../course/verdict';
import { gradesCsv, gradesJson } from './data';
import { gradesView } from './view';

const ids = ['01-one', '02-two', '03-three'];
const course = courseOf({ toy: ids });

function gradeOf(name: string, kinds: (Problem['kind'] | 'green')[], more = {}): Grade {
  const results = kinds.map((kind, index) => {
    const at = { file: `${ids[index]}.feature`, line: 7 };
    const failures = (kind === 'green' ? [] : [kind]).map((kind) => ({
      title: `Scenario of ${ids[index]}`,
      at,
      problem: { kind, message: 'Timed out.\nRaise the limit.', trace: [] },
      output: '',
    }));
    return resultOf(ids[index], { passed: 1 - failures.length, total: 1, failures }, NO_RUN);
  });
  return {
    name,
    results,
    route: ids,
    own: [],
    given: [],
    copied: [],
    similar: [],
    helped: [],
    hunts: [],
    remarks: [],
    ...more,
  };
}

const grades = [
  gradeOf('early', ['todo', 'todo', 'todo']),
  gradeOf('=1+1', ['green', 'wrong', 'green'], {
    route: ['02-two', '03-three'],
    given: ['01-one'],
    copied: ['03-three'],
    hunts: [{ id: '02-two', caught: 2, mistakes: 4 }],
    ownSpecs: { files: ['hunts/02-two.feature'], failing: ['Mine'] },
  }),
  gradeOf('a,\n\x1b[2J"b"', ['green', 'stopped', 'stopped'], {
    route: ['01-one', '02-two'],
    own: ['01-one'],
    similar: ['01-one'],
    given: ['03-three'],
    ownSpecs: { files: ['test/mine.test.ts'], failing: [] },
  }),
  { ...gradeOf('photos', []), results: ids.map(notRun), route: [], remarks: ['This is no kata.'] },
];

test('the table marks whose work each green is, and ranks what stops people', () => {
  const screen = gradesView(course, grades);
  expect(screen).not.toContain('\x1b[2J');
  expect(stripVTControlCharacters(screen)).toBe(`\
        own work    specs passed  mistakes caught   own specs
early   0 of 3      0 of 3        no hunt           none
=1+1    0 of 2      0 of 2        2 of 4 in 1 hunt  1 failing
a, "b"  1 of 2      1 of 2        no hunt           pass
photos  not graded

        01 02 03  green
early    ○  ○  ○      0
=1+1     =  ✗  m      2
a, "b"   ✓  ✗  -      1
photos   ·  ·  ·      0

✓ green   ○ not written yet   ✗ fails   · not run
= green, but the route had solved it   m green, but it is the model answer
- not green, and not on the route

What stops the most people
   2  Scenario of 02-two
      02-two.feature:7
      =1+1, a, "b"
   1  Scenario of 01-one
      01-one.feature:7
      early

Worth a look
  a, "b": 02-two: Timed out.
  a, "b": 01-one: It is the model answer, but for names, comments or layout.
  photos: This is no kata.`);
});

test('in CSV a name stays text, with no escape codes', () => {
  expect(gradesCsv(course, grades.slice(1))).toBe(`\
name,passed,01-one,02-two,03-three,given,copied,notes,assigned,own,similar,caught,mistakes,ownSpecs,specsPassed,specsTotal
'=1+1,2,passed,failed,passed,01-one,03-three,,2,0,,2,4,failed,0,2
"a,\n""b""",1,passed,failed,failed,03-three,,"02-two: Timed out. 01-one: It is the model answer, but for names, comments or layout.",2,1,01-one,0,0,passed,1,2
photos,0,not-run,not-run,not-run,,,This is no kata.,0,0,,0,0,none,0,0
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
          { id: '01-one', status: 'passed', specs: { passed: 1, total: 1 } },
          { id: '02-two', status: 'failed', specs: { passed: 0, total: 1 } },
          { id: '03-three', status: 'passed', specs: { passed: 1, total: 1 } },
        ],
        given: ['01-one'],
        copied: ['03-three'],
        notes: [],
        assigned: 2,
        own: 0,
        route: ['02-two', '03-three'],
        specs: { passed: 0, total: 2 },
        similar: [],
        classmates: [],
        hunts: [{ id: '02-two', caught: 2, mistakes: 4 }],
        ownSpecs: { status: 'failed', files: ['hunts/02-two.feature'], failing: ['Mine'] },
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
