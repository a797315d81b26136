// The whole book, as file names and their contents.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { acceptanceFeature, Exercise, Track } from '../../course/course';
import { sectionsOf } from '../../course/lesson';
import { htmlPage, Link } from '../pages/page';
import { Content, Markup, markup } from '../pictures/markup';
import { paletteClasses, paletteVariables } from '../pictures/palette';
import { Context, FeatureView, featureView, Results } from './feature';
import { anchor, Leg, mapView, Stop } from './map';
import { openingOf } from './markdown';
import { nameOf, Shelf, Sources } from './shelf';

export type Book = Map<string, string | Buffer>;

/** What a track with a puzzle adds: a step-through page, the path of a picture, and drawn grids. */
export interface Showcase extends Pick<Context, 'gridOf'> {
  readonly page?: string;
  readonly picture?: string;
}

interface Chapter extends Link {
  readonly body: Markup;
}

export const HOME: Link = { href: 'index.html', words: 'Course map' };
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

  const featureAt = (path: string, track: string): FeatureView | undefined => {
    const text = shelf.text(path);
    const context = {
      results: results.get(path) ?? new Map(),
      gridOf: showcases.get(track)?.gridOf,
    };
    return text === undefined ? undefined : featureView(path, text, context);
  };

  const stopOf = (exercise: Exercise): Stop => {
    const [href, feature] = [nameOf(exercise.lesson), featureAt(exercise.feature, exercise.track)];
    const words = `${exercise.number} ${exercise.title}`;
    chapters.push({ href, words, body: lessonView(exercise, shelf, feature) });
    const { paragraph = '' } = openingOf(shelf.text(exercise.lesson) ?? '');
    return { exercise, href, goal: paragraph, score: feature?.score };
  };

  const legOf = (track: Track): Leg => {
    const [path, showcase] = [acceptanceFeature(track.name), showcases.get(track.name)];
    const goal = featureAt(path, track.name);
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
    const stops = course.exercises.filter((exercise) => exercise.track === track.name).map(stopOf);
    return { track, links, stops, picture: shelf.image(showcase?.picture ?? '') };
  };

  const legs = course.tracks.map(legOf);
  const further: Chapter[] = [];
  for (const path of shelf.further) {
    const words = openingOf(shelf.text(path) ?? '').title ?? path;
    const body = markup`<article class="alone">${shelf.render(path)}</article>`;
    further.push({ href: nameOf(path), words, body });
  }
  const map = mapView(course, legs, further);
  const everything = [map, ...chapters.map(({ body }) => body)];

  book.set(HOME.href, page(HOME.words, map, anchor(HANDOUT)));
  book.set(
    HANDOUT.href,
    page(
      'Handout',
      everything.map((body) => markup`<div class="sheet">${body}</div>`),
    ),
  );
  chapters.forEach(({ href, words, body }, n) =>
    book.set(href, page(words, body, turnTo(chapters[n - 1], chapters[n + 1]))),
  );
  for (const { href, words, body } of further) book.set(href, page(words, body));
  for (const path of shelf.images) book.set(nameOf(path), sources.read(path));
  return book;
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
