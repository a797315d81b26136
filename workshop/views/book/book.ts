// The whole book, as file names and their contents.

import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { acceptanceFeature, Exercise, Track } from '../../course/course';
import { sectionsOf } from '../../course/lesson';
import { htmlPage, Link } from '../pages/page';
import { Content, Markup, markup } from '../pictures/markup';
import { paletteClasses, paletteVariables } from '../pictures/palette';
import { GridOf } from './blocks';
import { dataFileView, phraseOf } from './data-file';
import { FeatureView, featureView, Results } from './feature';
import { anchor, Leg, mapView, Stop } from './map';
import { openingOf } from './markdown';
import { nameOf, Shelf, Sources } from './shelf';
import { specificationView, Specified } from './specification';

export type Book = Map<string, string | Buffer>;

/** What a track with a puzzle adds: a step-through page, the path of a picture, and drawn grids. */
export interface Showcase {
  readonly gridOf?: GridOf;
  readonly page?: string;
  readonly picture?: string;
}

interface Chapter extends Link {
  readonly body: Markup;
}

export const HOME: Link = { href: 'index.html', words: 'Course map' };
const SPECIFICATION: Link = { href: 'specification.html', words: 'The whole specification' };
const HANDOUT: Link = { href: 'handout.html', words: 'All on one page, to print' };

export function bookOf(
  sources: Sources,
  results: ReadonlyMap<string, Results>,
  showcases: ReadonlyMap<string, Showcase>,
): Book {
  const { course } = sources;
  const shelf = new Shelf(sources);
  const book: Book = new Map([
    ['book.css', styleSheet()],
    ['.nojekyll', ''],
  ]);
  const chapters: Chapter[] = [];

  const features: Specified[] = [];

  const featureAt = (path: string, { name, title }: Track): FeatureView | undefined => {
    const text = shelf.text(path);
    if (text === undefined) return undefined;
    const { gridOf } = showcases.get(name) ?? {};
    const mentions = mentionsOf(shelf.dataFiles.filter((file) => trackOf(file) === name));
    const view = featureView(path, text, {
      results: results.get(path) ?? new Map(),
      gridOf,
      mentions,
    });
    features.push({ ...view, path, track: title });
    return view;
  };

  const stopOf = (exercise: Exercise, track: Track): Stop => {
    const [href, feature] = [nameOf(exercise.lesson), featureAt(exercise.feature, track)];
    const words = `${exercise.number} ${exercise.title}`;
    chapters.push({ href, words, body: lessonView(exercise, shelf, feature) });
    const { paragraph = '' } = openingOf(shelf.text(exercise.lesson) ?? '');
    return {
      exercise,
      href,
      title: feature?.title ?? exercise.title,
      goal: paragraph,
      score: feature?.score,
    };
  };

  const legOf = (track: Track): Leg => {
    const [path, showcase] = [acceptanceFeature(track.name), showcases.get(track.name)];
    const goal = featureAt(path, track);
    const links: Link[] = [];
    if (goal) {
      const words = `${track.title}: the goal`;
      const body = markup`<div class="alone"><h1>${words}</h1><article class="feature">${goal.body}</article></div>`;
      chapters.push({ href: nameOf(path), words, body });
      links.push({ href: nameOf(path), words: 'Read the goal' });
    }
    if (showcase?.page) {
      book.set(`${track.name}-steps.html`, showcase.page);
      links.push({ href: `${track.name}-steps.html`, words: 'Step through a solution' });
    }
    const stops = course.exercises
      .filter((exercise) => exercise.track === track.name)
      .map((exercise) => stopOf(exercise, track));
    return { track, links, stops, picture: shelf.image(showcase?.picture ?? '') };
  };

  const legs = course.tracks.map(legOf);
  const further: Chapter[] = [];
  for (const path of shelf.further) {
    const words = openingOf(shelf.text(path) ?? '').title ?? path;
    const body = markup`<article class="alone">${shelf.render(path)}</article>`;
    further.push({ href: nameOf(path), words, body });
  }
  const appendices = shelf.dataFiles.map((path): Chapter => {
    const { gridOf } = showcases.get(trackOf(path)) ?? {};
    const body = dataFileView(path, shelf.text(path) ?? '', gridOf);
    return { href: nameOf(path), words: `The ${phraseOf(path)}`, body };
  });
  further.push(...appendices);
  const map = mapView(course, legs, further);
  const bodies = (some: readonly Chapter[]): Markup[] => some.map(({ body }) => body);

  book.set(HOME.href, page(HOME.words, map, [SPECIFICATION, HANDOUT].map(anchor)));
  book.set(
    HANDOUT.href,
    page('Handout', sheets([map, ...bodies(chapters), ...bodies(appendices)])),
  );
  book.set(
    SPECIFICATION.href,
    page(SPECIFICATION.words, sheets([specificationView(features), ...bodies(appendices)])),
  );
  chapters.forEach(({ href, words, body }, n) =>
    book.set(href, page(words, body, turnTo(chapters[n - 1], chapters[n + 1]))),
  );
  for (const { href, words, body } of further) book.set(href, page(words, body));
  for (const path of shelf.images) book.set(nameOf(path), sources.read(path));
  return book;
}

function trackOf(dataFile: string): string {
  return posix.basename(posix.dirname(dataFile));
}

/** The ways in which a feature may name these files, longest first, and their pages. */
function mentionsOf(dataFiles: readonly string[]): Map<string, string> {
  return new Map(
    dataFiles.flatMap((path) =>
      [path, posix.basename(path), phraseOf(path)].map((words) => [words, nameOf(path)] as const),
    ),
  );
}

function sheets(bodies: readonly Markup[]): Content {
  return bodies.map((body) => markup`<div class="sheet">${body}</div>`);
}

function lessonView(exercise: Exercise, shelf: Shelf, feature?: FeatureView): Markup {
  const lesson = shelf.text(exercise.lesson) ?? `# ${exercise.number} ${exercise.title}`;
  const hints = sectionsOf(shelf.text(exercise.hints) ?? '').map(
    ({ heading, text }) =>
      markup`<details><summary>${heading}</summary>${shelf.render(exercise.hints, text)}</details>\n`,
  );
  return markup`<div class="spread">
<article>${shelf.render(exercise.lesson, lesson)}<section id="hints">${hints.length > 0 && markup`<h2>Hints</h2>`}${hints}</section></article>
<article class="feature" id="feature">${feature?.body}</article>
</div>`;
}

function turnTo(previous?: Link, next?: Link): Content {
  return [
    previous && anchor({ ...previous, words: `← ${previous.words}` }),
    next && anchor({ ...next, words: `${next.words} →` }),
  ];
}

function page(title: string, body: Content, links?: Content): string {
  const nav = markup`<nav>${anchor({ ...HOME, words: 'Grid Kata' })}${links}</nav>`;
  return htmlPage(
    `${title} · Grid Kata`,
    markup`<link rel="stylesheet" href="book.css">`,
    markup`${nav}\n<main>${body}</main>\n${nav}`,
  );
}

function styleSheet(): string {
  const rules = readFileSync(join(__dirname, 'book.css'), 'utf8');
  return [paletteVariables(), paletteClasses(), rules].join('\n');
}
