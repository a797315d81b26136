import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Command } from 'commander';
import { craftLeftOut } from '../course/change-request';
import { acceptanceFeature, Course, loadCourse } from '../course/course';
import { filesUnder, ROOT } from '../shared/files';
import { closing, Guard } from '../guard/guard';
import { scenarioResults } from './scenario-results';
import { puzzlesOf } from '../tracks';
import { drawnOf, pageOf } from '../tracks/draw/drawn';
import { traceOf } from '../tracks/draw/trace';
import { writtenGrid } from './written-grid';
import { bookOf, HOME, Showcase } from './book';
import { count } from '../shared/text';
import { BookFolder } from './folder';
import { ensurePackages } from './play/packages';
import { PLAY, playFiles } from './play/play';
import { print, warn, showActivity } from '../shared/print';

export function define(command: Command): void {
  command
    .description('build a static site of the lessons and features, with the results of this branch')
    .requiredOption('--out <dir>', 'a new or empty folder, or one that holds an earlier book')
    .action(build);
}

async function build({ out }: { out: string }): Promise<void> {
  const folder = new BookFolder(out);
  const course = loadCourse(ROOT);
  const leftOut = craftLeftOut(ROOT, course);
  const paths = ['exercises', 'docs', 'features']
    .flatMap((top) => filesUnder(ROOT, top))
    .filter((path) => !leftOut.some((folder) => path.startsWith(posix.join(folder, '/'))));
  const features = [
    ...course.tracks.map(({ name }) => acceptanceFeature(name)),
    ...course.exercises.map(({ feature }) => feature),
  ].filter((path) => paths.includes(path));

  const results = await scenarioResults(ROOT, features, (path) => showActivity(`Running ${path}…`));
  const read = (path: string): Buffer => readFileSync(join(ROOT, path));
  const lessons = canPlay() ? new Map<string, string>() : undefined;
  const book = bookOf({ course, paths, read }, results, await showcasesOf(course), lessons);
  const play = lessons ? await playFiles(ROOT, course, Object.fromEntries(lessons)) : [];
  folder.write(new Map([...book, ...play]));

  const outcomes = [...results.values()].flatMap((byLine) => [...byLine.values()]);
  const passed = outcomes.filter((outcome) => outcome === 'passed').length;
  print(`Cucumber ran ${count(outcomes.length, 'scenario')}, and ${passed} passed.`);
  print(`Wrote the book. Open ${join(out, HOME.href)}`);
}

function canPlay(): boolean {
  try {
    ensurePackages();
    return true;
  } catch {
    warn(
      `The book will lack ${PLAY}, because its packages could not be installed.\nTo see why: npm ci --prefix workshop/book/play`,
    );
    return false;
  }
}

function showcasesOf(course: Course): Promise<Map<string, Showcase>> {
  return closing(new Guard(ROOT), async (guard) => {
    const showcases = new Map<string, Showcase>();
    for (const track of drawnOf(puzzlesOf(course))) {
      const { path, text } = track.figures().at(0) ?? {};
      const { layers, render } = pageOf(track);
      const drawn = text && track.page && (await traceOf(guard, course, track, { text, layers }));
      showcases.set(track.name, {
        page: drawn ? render(drawn.trace, HOME) : undefined,
        picture: path,
        gridOf: (written) => writtenGrid(written, [track.grids]),
      });
    }
    return showcases;
  });
}
