import { beforeAll, expect, test } from '@jest/globals';
import { ROOT } from '../shared/files';
import { generate } from './generate/generate';
import { Scratch } from '../e2e/scratch';

let course: Scratch;

// The example in the manual takes the place of the jigsaw.
beforeAll(() => {
  course = Scratch.course(['01']);
  const [, example] = /```ts\n(.*?)```/s.exec(new Scratch(ROOT).read('docs/authoring.md'));
  course.write('workshop/tracks/sums/index.ts', example);
  course.edit(
    'workshop/tracks/index.ts',
    /^.*TRACKS.* = \[/m,
    "import { sums } from './sums';\n$&sums, ",
  );
  const tracks = ['pipes', 'sums'].map((name) => ({ name, title: name }));
  course.write('exercises/course.json', JSON.stringify({ tracks, routes: {} }));
  course.write('exercises/23-solve/exercise.json', '{ "title": "Solve", "track": "sums" }');
  course.write(
    'src/sums/solve.ts',
    `export function solve(text: string) {
      const terms = text.trim().split('\\n').map(Number);
      return { part1: String(terms.length), part2: String(terms.reduce((a, b) => a + b)) };
    }`,
  );
});

const given = (input, command) => course.node(['workshop/bin.js', command, '-'], { input });

test('a new puzzle is one folder and one line', () => {
  const { text, part2 } = JSON.parse(
    course.kata('generate', 'sums', '--kind', 'large', '--json').stdout,
  );
  expect(given(text, 'solve').stdout).toBe(`Part 1: 100\nPart 2: ${part2}\n`);
  expect(given(text, 'draw')).toMatchObject({
    status: 2,
    stderr: 'The track "sums" has no pictures.\n',
  });
});

test('a track that is not in the course is out of the commands and their help', () => {
  const help = ['generate', 'draw'].map((name) => course.kata(name, '--help').stdout).join();
  expect(help).toMatch(/Kinds of sums.*Views of a maze/s);
  expect(help).not.toMatch(/jigsaw|tile/);
  expect(course.kata('generate', 'jigsaw').status).toBe(2);
  expect(given(generate('jigsaw', { seed: 1, size: 2 }).text, 'solve')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('course.json has no track "jigsaw"'),
  });
});
