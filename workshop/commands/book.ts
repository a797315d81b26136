import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { acceptanceFeature, Course, loadCourse } from '../course/course';
import { SHOWPIECES } from '../authoring/figures/puzzles';
import { filesUnder, ROOT } from '../files';
import { scenarioResults } from '../specs/scenario-results';
import { Sketcher } from '../tracks/sketcher';
import { bookOf, HOME, Showcase } from '../views/book/book';
import { PAGES } from '../views/pages/pages';
import { count, stripControls } from '../views/terminal/text';
import { BookFolder } from './book/folder';
import { showActivity } from './shared/activity';

export function define(command: Command): void {
  command
    .description('build a static site of the lessons and features, with the results of this branch')
    .requiredOption('--out <dir>', 'a new or empty folder, or one that holds an earlier book')
    .action(build);
}

async function build({ out }: { out: string }): Promise<void> {
  const folder = new BookFolder(out);
  const course = loadCourse(ROOT);
  const paths = ['exercises', 'docs', 'features'].flatMap((top) => filesUnder(ROOT, top));
  const features = [
    ...course.tracks.map(({ name }) => acceptanceFeature(name)),
    ...course.exercises.map(({ feature }) => feature),
  ].filter((path) => paths.includes(path));

  const results = await scenarioResults(ROOT, features, (path) =>
    showActivity(`Running ${path}…`),
  ).finally(() => showActivity(''));
  const read = (path: string): Buffer => readFileSync(join(ROOT, path));
  folder.write(bookOf({ course, paths, read }, results, await showcasesOf(course)));

  const outcomes = [...results.values()].flatMap((byLine) => [...byLine.values()]);
  const passed = outcomes.filter((outcome) => outcome === 'passed').length;
  console.log(`Cucumber ran ${count(outcomes.length, 'scenario')}, and ${passed} passed.`);
  console.log(stripControls(`Wrote the book. Open ${join(out, HOME.href)}`));
}

async function showcasesOf(course: Course): Promise<Map<string, Showcase>> {
  const sketcher = new Sketcher(ROOT, course);
  const showcases = new Map<string, Showcase>();
  try {
    for (const { puzzle, text, picture } of SHOWPIECES) {
      const { sketch } = await sketcher.sketch({ text }, PAGES[puzzle].layers);
      showcases.set(puzzle, { page: PAGES[puzzle].render(sketch, HOME), picture });
    }
  } finally {
    await sketcher.close();
  }
  return showcases;
}
