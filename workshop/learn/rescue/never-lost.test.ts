// Random days of work. For a longer search: KATA_DAYS=200 KATA_SEED=7, and this file alone.

import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { backupsIn } from '../../branches/backups/backups';
import { updateTo } from '../../branches/update/update';
import { Exercise, loadCourse } from '../../course/course';
import { filesUnder } from '../../shared/files';
import { putInAnswers, reset, skip } from './rescue';
import { undo } from './undo';
import { Refusal } from '../../shared/refusal';
import { Scratch } from '../../e2e/scratch';
import {
  addExercise,
  FEATURE,
  gitOf,
  isUnfinished,
  startRoute,
  toyCourse,
} from '../../e2e/toy-course';

const ROUTES = ['1', '1,', '2', '2,', '3,', 'odd'];
const FOLDERS = ['src', 'features', 'hunts'];
const MINE = /mine-\d+/g;

class Day {
  readonly course = toyCourse();
  readonly mine: Scratch = this.course.clone();
  readonly git = gitOf(this.mine);
  readonly commits: string[] = [];
  /** For each backup, the lines that its command brought back. */
  readonly gained = new Map<number, string[]>();
  private made = 0;

  exercise(pick: number) {
    const { exercises } = loadCourse(this.mine.root);
    return exercises[pick % exercises.length];
  }

  /** Writes a line that is like no other, in place of the first match. */
  write(path: string, place: RegExp) {
    const text = this.paths().includes(path) ? this.mine.read(path) : '';
    this.mine.write(path, text.replace(place, `// mine-${++this.made}\n`));
  }

  publish(pick: number) {
    const { course } = this;
    const count = loadCourse(course.root).exercises.length;
    if (pick % 2) addExercise(course, `${count + 1}-more${count}`.padStart(8, '0'));
    course.edit(FEATURE, /^.*/, `mended ${++this.made}`);
    course.edit(this.exercise(pick % 3).source, /\(.*\)/, `(n${this.made}: 1)`);
    course.commit();
    this.mine.git('fetch', '--quiet');
  }

  paths() {
    return FOLDERS.flatMap((folder) => filesUnder(this.mine.root, folder));
  }

  texts() {
    return new Map(this.paths().map((path) => [path, this.mine.read(path)]));
  }
}

const EDITS: Record<string, (day: Day, pick: number) => unknown> = {
  begin: (day, pick) => day.write(day.exercise(pick).source, /$/),
  solve: (day, pick) => day.write(day.exercise(pick).source, /^.*throw new.*\n|$(?![^])/m),
  'add an example': (day) => day.write(FEATURE, /$/),
  'change an example': (day) => day.write(FEATURE, /^(first|mended.*)\n|$(?![^])/m),
  hunt: (day) => day.write('hunts/01-one.feature', /$/),
  stage: (day) => day.mine.git('add', '--all'),
  commit: (day) => {
    day.write('hunts/notes.txt', /$/);
    day.mine.commit();
    day.commits.push(day.mine.git('rev-parse', 'HEAD'));
  },
};

/** Each returns what it is its stated job to replace: some exercises' files, or some lines. */
const COMMANDS: Record<
  string,
  (day: Day, pick: number) => Promise<readonly (Exercise | string)[]>
> = {
  start: async ({ mine }, pick) => (await startRoute(mine, ROUTES[pick])).added?.needed ?? [],
  skip: async (day, pick) => (skip(day.git, day.exercise(pick)), [day.exercise(pick)]),
  reset: async (day, pick) => {
    const exercise = day.exercise(pick);
    const examples = day.texts().get(exercise.sheet)?.match(MINE) ?? [];
    await reset(day.git, exercise);
    return [exercise, ...examples];
  },
  'catch-up': async ({ mine, git }, pick) => {
    const earlier = loadCourse(mine.root).exercises.slice(0, pick);
    const gaps = earlier.filter(({ source }) => isUnfinished(mine, source));
    if (gaps.length > 0) putInAnswers(git, 'catch-up', gaps);
    return gaps;
  },
  update: async (day, pick) => (day.publish(pick), await updateTo(day.git, 'origin/main'), []),
  undo: async ({ git, gained }) => {
    const last = backupsIn(git).length;
    undo(git);
    return gained.get(last) ?? [];
  },
};

async function run(day: Day, name: string, pick: number) {
  const [before, backups] = [day.texts(), backupsIn(day.git).length];
  const replaced = await COMMANDS[name](day, pick).catch((error) => {
    if (!(
      error instanceof Refusal && /cannot be told apart|nothing to undo|already/.test(error.message)
    ))
      throw error;
    expect(day.texts()).toEqual(before);
    return [];
  });
  const linesIn = (text = ''): string[] => text.match(MINE) ?? [];
  const [had, has] = [before, day.texts()].map((texts) => linesIn([...texts.values()].join()));
  const mayGo = replaced.flatMap((one) =>
    typeof one === 'string' ? one : linesIn(before.get(one.source)),
  );
  const gone = had.filter((line) => !has.includes(line));
  expect(gone.filter((line) => !mayGo.includes(line))).toEqual([]);
  expect(day.mine.git('rev-list', ...day.commits, '--not', 'HEAD')).toBe('');

  const backup = backupsIn(day.git).at(backups);
  if (backup)
    day.gained.set(
      backup.number,
      has.filter((line) => !had.includes(line)),
    );
  if (gone.length > 0)
    expect(linesIn(day.mine.git('grep', '-h', 'mine-', backup?.ref ?? 'no backup'))).toEqual(
      expect.arrayContaining(gone),
    );
}

test("no line of theirs leaves their files, unless replacing it is the command's job", async () => {
  const names = [
    ...Object.keys(EDITS),
    ...Object.keys(COMMANDS),
    'commit',
    'start',
    'undo',
    'undo',
  ];
  const pick = fc.noBias(fc.nat(ROUTES.length - 1));
  const steps = fc.array(fc.tuple(fc.noBias(fc.constantFrom(...names)), pick), {
    minLength: 20,
    maxLength: 20,
  });
  const { KATA_DAYS = 4, KATA_SEED = 1 } = process.env;
  await fc.assert(
    fc.asyncProperty(pick, steps, async (route, steps) => {
      const day = new Day();
      await startRoute(day.mine, ROUTES[route]);
      for (const [name, pick] of steps) {
        if (name in EDITS) EDITS[name](day, pick);
        else await run(day, name, pick);
      }
    }),
    { numRuns: Number(KATA_DAYS), seed: Number(KATA_SEED), endOnFailure: true },
  );
}, 3_600_000);
