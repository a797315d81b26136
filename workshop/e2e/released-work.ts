// What a participant may have done with a released course. Each spec of theirs begins with "My".

import MarkdownIt from 'markdown-it';
import { ROOT } from '../shared/files';
import { releasedFiles } from './release';
import { Scratch, scratchPath } from './scratch';

const STEPS = `
Then('the walker is not heading {direction}', function (this: Walker, other: Direction) {
  expectSame(this.heading === other, false);
});

// The course has this wording now too, with another meaning.
Then('going straight leads {word}', function (this: Walker, place: string) {
  expectSame(place.length > 0, true);
});
`;

const EXAMPLES = {
  'features/pipes/01-directions.feature': `
    Example: My own steps
      Given a walker heading north
      When the walker goes left
      Then the walker is not heading north
      And going straight leads south
`,
  'features/pipes/02-pipes.feature': `
    Example: My retired wording
      Then an "L" pipe leads from its north side to its east side
`,
  'features/pipes/03-turns.feature': `
    Example: My tile
      Given the worked jigsaw
      Then tile 1951 has the role "corner"
`,
  'hunts/01-directions.feature': `
    Example: My right of east
      Given a walker heading east
      Then south is on the walker's right
`,
  'hunts/02-pipes.feature': `
    Example: My dead end
      Then an "L" pipe leads nowhere from its south side
      And a "7" pipe leads from its west side to its south side
`,
};

const TEST = `
test('My move', () => {
  check(fc.property(fc.nat(), (x) => move({ x, y: 0 }, Direction.East).x > x));
  if (showPosition({ x: 1, y: 2 }) !== '(1, 2)') throw new Error('It is not shown as before');
});
`;

/** Its helper imports a generator from the tool. */
const JIGSAW_TEST = `import { expect, test } from '@jest/globals';
import { jigsawOf } from '../support/jigsaws';

test('My jigsaw', () => {
  expect(jigsawOf({ seed: 1, size: 2 }).tiles).toHaveLength(4);
});
`;

/**
 * A released lockfile lists more than today's, so its launcher asks for `npm ci`. That would empty
 * the node_modules that a scratch repository shares, so it gets an npm that does nothing.
 */
export function released(folder: Scratch, ...args: string[]) {
  const npm = new Scratch(scratchPath('idle npm'));
  npm.write('npm-cli.js', '');
  const env = { npm_execpath: npm.path('npm-cli.js'), HUSKY: '0' };
  const { status, stdout, stderr } = folder.node(['workshop/bin.js', ...args], { env });
  if (status === 2) throw new Error(`The released "${args[0]}" failed:\n${stderr}`);
  return stdout;
}

/** What the `start` of each release does, short of running the specs. */
function releasedStart(folder: Scratch) {
  const script = `require('./workshop/branches/repository').openRepository(process.cwd())
    .then((git) => require('./workshop/branches/work-branch').enterWorkBranch(git, []))`;
  const { status, stderr } = folder.node(['--require', 'tsx/cjs', '--eval', script]);
  if (status !== 0) throw new Error(`The released "start" failed:\n${stderr}`);
}

/** Puts a release on main, cut down to its first three exercises to be quick. Returns its commit. */
export function publish(course: Scratch, release: string) {
  course.git('fetch', '--quiet', '--update-shallow', ROOT, release);
  course.git('reset', '--quiet', '--hard', release);
  const later = /^(exercises|features\/\w+)\/(00|0[4-9]|[12]\d)-|^test\/(grid|jigsaw)\//;
  const paths = course.git('ls-files').split('\n');
  course.git('rm', '--quiet', ...paths.filter((path) => later.test(path)));
  const tracks = [{ name: 'pipes', title: 'Pipes' }];
  course.write('exercises/course.json', JSON.stringify({ tracks, routes: {} }));
  course.commit('Keep three exercises');
  return course.git('rev-parse', 'HEAD');
}

/** Returns the files that no update or migration has any reason to change. */
export function workOn(mine: Scratch, release: string) {
  releasedStart(mine);
  mine.solve('01-directions');
  addToSpecs(mine, release, () => mine.commit());
  mine.write('src/pipes/pipes.ts', '// My first try\n');
  released(mine, 'skip', '2');
  mine.edit('src/pipes/directions.ts', /$/, '// Staged\n');
  mine.git('add', 'src/pipes/directions.ts');
  mine.edit('src/pipes/turns.ts', /$/, '// Half done\n');
  const sources = ['directions', 'turns'].map((name) => `src/pipes/${name}.ts`);
  const paths = [...sources, 'hunts/01-directions.feature', 'test/mine/jigsaw.test.ts'];
  return new Map(paths.map((path) => [path, mine.read(path)]));
}

/** `halfWay` is called when the steps and tests are written, and the examples are not. */
export function addToSpecs(mine: Scratch, release: string, halfWay?: () => void) {
  followLessons(mine, release);
  mine.edit('features/steps/walker.ts', /$/, STEPS);
  mine.edit('features/steps/walker.ts', 'this.heading = heading;', '$& // Changed');
  mine.edit('test/pipes/directions.test.ts', /$/, TEST);
  mine.edit('jest.config.ts', /roots: .*/, '$& // Changed');
  for (const id of ['01-directions', '02-pipes'])
    mine.write(`hunts/${id}.feature`, 'Feature: Hunt\n');
  halfWay?.();
  for (const [path, example] of Object.entries(EXAMPLES)) mine.edit(path, /$/, example);
  mine.write('test/mine/jigsaw.test.ts', JIGSAW_TEST);
}

/** Makes the files of the craft lessons, as each lesson last shows them whole. */
function followLessons(mine: Scratch, release: string) {
  const lessons = releasedFiles(release, /^exercises\/craft\/(steps|properties)\/README\.md$/);
  for (const { info, content } of new MarkdownIt().parse([...lessons.values()].join('\n'), {})) {
    if (/^(import|Feature)/.test(content))
      mine.write(info.split(' ')[1], content.replaceAll('Example: ', '$&My '));
  }
  const property = 'test/pipes/directions.colours.test.ts';
  mine.edit(property, "=== 1 ? 'black' : 'white'", "=== 0 ? 'white' : 'black'");
}
