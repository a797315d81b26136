// A course of a few lines, for tests of git alone. It has no specs to run and no tool.

import { mkdirSync } from 'node:fs';
import { addRoute, Survey } from '../branches/work/add-route';
import { editionAt } from '../branches/update/edition';
import { Git } from '../branches/git/git';
import { refreshStages, surveyStages } from '../branches/stages/stages';
import { enterWorkBranch } from '../branches/work/work-branch';
import { copy } from '../shared/files';
import { ENV, Scratch, scratchPath } from './scratch';

// The code under test runs in this process, and should meet the same git as a scratch repository.
Object.assign(process.env, ENV);

export const FEATURE = 'features/toy/01-one.feature';

export function answerTo(name: string) {
  return `export function ${name}(): string {\n  return 'the answer';\n}\n`;
}

export function addExercise(course: Scratch, id: string) {
  const [, name] = id.split('-');
  course.write(`exercises/${id}/exercise.json`, JSON.stringify({ title: name, track: 'toy' }));
  course.write(`src/toy/${name}.ts`, answerTo(name));
  course.write(`features/toy/${id}.feature`, 'first\n2\n3\n4\nmiddle\n6\n7\n8\nlast\n');
}

export function emptyRepository() {
  const scratch = new Scratch(scratchPath());
  mkdirSync(scratch.root);
  scratch.git('init', '--quiet', '--initial-branch=main');
  return scratch;
}

export function toyCourse() {
  const course = emptyRepository();
  const tracks = [{ name: 'toy', title: 'Toy' }];
  course.write('exercises/course.json', JSON.stringify({ tracks, routes: { odd: ['01', '03'] } }));
  course.write('.gitattributes', '* text=auto eol=lf\n');
  course.write('.gitignore', 'node_modules\n*.mine\n');
  for (const id of ['01-one', '02-two', '03-three']) addExercise(course, id);
  course.commit('Add the course');
  return course;
}

/** Builds a repository once for each list of words. Each call gets a copy, less any node_modules. */
export function fixture(build: (...words: string[]) => Promise<Scratch>) {
  const built = new Map<string, Scratch>();
  return async (...words: string[]) => {
    const original = built.get(words.join()) ?? (await build(...words));
    built.set(words.join(), original);
    const twin = new Scratch(scratchPath());
    copy(original.root, twin.root, (path) => !/node_modules$|\.sample$/.test(path));
    return twin;
  };
}

export function gitOf({ root }: Scratch) {
  return new Git(root);
}

export async function withStages(course: Scratch) {
  const git = gitOf(course);
  refreshStages(git, await surveyStages(git, editionAt(git, 'main')));
  return course;
}

/** In place of specs: an exercise is green once it throws no more, and needs the one before it. */
export function isUnfinished(mine: Scratch, source: string) {
  return mine.read(source).includes('throw new');
}

/** What `npm start` does to the branch. */
export async function startRoute(mine: Scratch, ...words: string[]) {
  const survey: Survey = async (route, others) => {
    const red = others.filter(({ source }) => isUnfinished(mine, source));
    const needed = red.filter((one) => route.some(({ number }) => +number === +one.number + 1));
    return { needed, later: red.filter((one) => !needed.includes(one)) };
  };
  const git = gitOf(mine);
  const arrival = await enterWorkBranch(git, words);
  return { arrival, added: await addRoute(git, words, survey) };
}
