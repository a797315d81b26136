// The whole book, as file names and their contents.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { acceptanceFeature, Exercise, Track } from '../course/course';
import { sectionsOf } from '../course/lesson';
import { anchor, htmlPage, Link } from '../tracks/draw/pages/page';
import { Content, Markup, markup } from '../tracks/draw/pictures/markup';
import { paletteSheet } from '../tracks/draw/pictures/palette';
import { GridOf } from './blocks';
import { dataFileView, mentionsOf, phraseOf } from './data-file';
import { FeatureView, featureView, Results } from './feature';
import { Leg, mapView, Stop } from './map';
import { openingOf } from './markdown';
import { PLAY } from './play/play';
import { printView, Sheet } from './print';
import { nameOf, Shelf, Sources } from './shelf';

export type Book = Map<string, string | Buffer>;

/** What a track with a puzzle adds: a step-through page, the path of a picture, and drawn grids. */
export interface Showcase {
  readonly gridOf?: GridOf;
  readonly page?: string;
  readonly picture?: string;
}

type Chapter = Link & Sheet;

export const HOME: Link = { href: 'index.html', words: 'Course map' };
const HANDOUT: Link = { href: 'handout.html', words: 'All on one page, to print' };
const SPECIFICATION: Link = { href: 'specification.html', words: 'The features alone' };

export function bookOf(
  sources: Sources,
  results: ReadonlyMap<string, Results>,
  showcases: ReadonlyMap<string, Showcase>,
  /** If the book is to have the page to play in, this is filled with each exercise's lesson. */
  lessons?: Map<string, string>,
): Book {
  const { course } = sources;
  const shelf = new Shelf(sources);
  const rules = readFileSync(join(__dirname, 'book.css'), 'utf8');
  const book: Book = new Map().set('book.css', paletteSheet() + rules).set('.nojekyll', '');
  const [chapters, appendices]: Chapter[][] = [[], []];

  const legOf = (track: Track): Leg => {
    const { gridOf, page, picture = '' } = showcases.get(track.name) ?? {};
    const dataFiles = shelf.dataFiles.filter((path) => path.startsWith(`features/${track.name}/`));
    const featureAt = (path: string): FeatureView | undefined => {
      const text = shelf.text(path);
      const context = { results: results.get(path), gridOf, mentions: mentionsOf(dataFiles) };
      return text === undefined ? undefined : featureView(path, text, context);
    };
    const stopOf = (exercise: Exercise): Stop => {
      const { id, number, title, lesson } = exercise;
      const feature = featureAt(exercise.feature);
      const article = lessonView(exercise, shelf);
      lessons?.set(id, article.source);
      const play =
        lessons &&
        markup`<p class="buttons">${anchor({ href: `${PLAY}#${id}`, words: 'Do it in your browser' })}</p>`;
      const body = markup`<div class="spread" id="${nameOf(id)}">
<article class="lesson">${play}${article}</article>
<article class="feature" id="feature">${feature?.body}</article>
</div>`;
      chapters.push({ href: nameOf(lesson), words: `${number} ${title}`, part: id, body });
      const { summary = '' } = openingOf(shelf.text(lesson) ?? '');
      return { exercise, summary, score: feature?.score };
    };

    const links: Link[] = [];
    const goal = featureAt(acceptanceFeature(track.name));
    if (goal) {
      const [href, words] = [nameOf(acceptanceFeature(track.name)), `${track.title}: the goal`];
      const body = markup`<div class="alone"><h1>${words}</h1><article class="feature">${goal.body}</article></div>`;
      chapters.push({ href, words, part: track.name, body });
      links.push({ href, words: 'Read the goal' });
    }
    if (page) {
      book.set(`${track.name}-steps.html`, page);
      links.push({ href: `${track.name}-steps.html`, words: 'Step through a solution' });
    }
    for (const path of dataFiles) {
      const body = dataFileView(path, shelf.text(path) ?? '', gridOf);
      appendices.push({
        href: nameOf(path),
        words: `The ${phraseOf(path)}`,
        part: track.name,
        body,
      });
    }
    const stops = course.exercises.filter((one) => one.track === track.name).map(stopOf);
    return { track, links, stops, picture: shelf.image(picture) };
  };

  const legs = course.tracks.map(legOf);
  const further: Omit<Chapter, 'part'>[] = [];
  for (const path of shelf.further) {
    const words = openingOf(shelf.text(path) ?? '').title ?? path;
    const body = markup`<article class="alone">${shelf.render(path)}</article>`;
    further.push({ href: nameOf(path), words, body });
  }
  further.push(...appendices);

  const put = ({ href, words }: Link, body: Markup, links?: Content): Book =>
    book.set(href, framed(words, body, links));
  const map = mapView(course, legs, further, ({ lesson }) => nameOf(lesson));
  const contents = mapView(course, legs, [], ({ id }) => `#${nameOf(id)}`);
  put(
    HOME,
    map,
    [
      ...(lessons ? [{ href: PLAY, words: 'The course in your browser' }] : []),
      SPECIFICATION,
      HANDOUT,
    ].map(anchor),
  );
  for (const link of [HANDOUT, SPECIFICATION])
    put(link, printView(course, contents, [...chapters, ...appendices], link === HANDOUT));
  chapters.forEach((one, n) => put(one, one.body, turnTo(chapters[n - 1], chapters[n + 1])));
  further.forEach((one) => put(one, one.body));
  for (const path of shelf.images) book.set(nameOf(path), sources.read(path));
  return book;
}

function lessonView(exercise: Exercise, shelf: Shelf): Markup {
  const lesson = shelf.text(exercise.lesson) ?? `# ${exercise.number} ${exercise.title}`;
  const hints = sectionsOf(shelf.text(exercise.hints) ?? '').map(
    ({ heading, text }) =>
      markup`<details><summary>${heading}</summary>${shelf.render(exercise.hints, text)}</details>\n`,
  );
  return markup`${shelf.render(exercise.lesson, lesson)}<section id="hints">${hints.length > 0 && markup`<h2>Hints</h2>`}${hints}</section>`;
}

function turnTo(previous?: Link, next?: Link): Content {
  return [
    previous && anchor({ ...previous, words: `← ${previous.words}` }),
    next && anchor({ ...next, words: `${next.words} →` }),
  ];
}

function framed(title: string, body: Content, links?: Content): string {
  const nav = markup`<nav>${anchor({ ...HOME, words: 'Grid Kata' })}${links}</nav>`;
  const head = markup`<link rel="stylesheet" href="book.css">`;
  return htmlPage(`${title} · Grid Kata`, head, markup`${nav}\n<main>${body}</main>\n${nav}`);
}
