// The whole book, as file names and their contents.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { acceptanceFeature, Exercise, Track } from '../course/course';
import { anchor, htmlPage, Link } from '../tracks/draw/pages/page';
import { Content, Markup, markup } from '../tracks/draw/pictures/markup';
import { paletteSheet } from '../tracks/draw/pictures/palette';
import { dataFilePage, mentionsOf } from './data-file';
import { FeatureView, featureView, Results } from './feature';
import { Leg, mapView, Stop } from './map';
import { openingOf } from './markdown';
import { PLAY } from './play/play';
import { printView, Sheet } from './print';
import { nameOf, Shelf } from './shelf';

export type Book = Map<string, string | Buffer>;

/** What a track with a puzzle adds: a step-through page, and the path of a picture. */
export interface Showcase {
  readonly page?: string;
  readonly picture?: string;
}

/** By the path of a feature, and by the name of a track. */
export interface Findings {
  readonly results: ReadonlyMap<string, Results>;
  readonly showcases: ReadonlyMap<string, Showcase>;
}

export const HOME: Link = { href: 'index.html', words: 'Course map' };
const HANDOUT: Link = { href: 'handout.html', words: 'All on one page, to print' };
const SPECIFICATION: Link = { href: 'specification.html', words: 'The features alone' };

export function bookOf(shelf: Shelf, { results, showcases }: Findings, hasPlay: boolean): Book {
  const { course } = shelf;
  const rules = readFileSync(join(__dirname, 'book.css'), 'utf8');
  const book: Book = new Map().set('book.css', paletteSheet() + rules).set('.nojekyll', '');
  const [chapters, appendices]: Sheet[][] = [[], []];

  function featureAt(path: string, track: string): FeatureView | undefined {
    const context = {
      results: results.get(path),
      track,
      mentions: mentionsOf(shelf.dataOf(track)),
    };
    return shelf.paths.includes(path) ? featureView(path, shelf.text(path), context) : undefined;
  }

  function stopOf(exercise: Exercise): Stop {
    const { id, number, title, lesson } = exercise;
    const feature = featureAt(exercise.feature, exercise.track);
    const play = anchor({ href: `${PLAY}#${id}`, words: 'Do it in your browser' });
    const body = markup`<div class="spread" id="${nameOf(id)}">
<article class="lesson">${hasPlay && markup`<p class="buttons">${play}</p>`}${shelf.lesson(exercise)}</article>
<article class="feature" id="feature">${feature?.body}</article>
</div>`;
    chapters.push({ href: nameOf(lesson), words: `${number} ${title}`, part: id, body });
    return { exercise, summary: openingOf(shelf.text(lesson)).summary, score: feature?.score };
  }

  function legOf(track: Track): Leg {
    const { name, title } = track;
    const { page, picture = '' } = showcases.get(name) ?? {};
    const links: Link[] = [];
    const goal = featureAt(acceptanceFeature(name), name);
    if (goal) {
      const [href, words] = [nameOf(acceptanceFeature(name)), `${title}: the goal`];
      const body = markup`<div class="alone"><h1>${words}</h1><article class="feature">${goal.body}</article></div>`;
      chapters.push({ href, words, part: name, body });
      links.push({ href, words: 'Read the goal' });
    }
    if (page) {
      book.set(`${name}-steps.html`, page);
      links.push({ href: `${name}-steps.html`, words: 'Step through a solution' });
    }
    appendices.push(
      ...shelf.dataOf(name).map((path) => dataFilePage(path, shelf.text(path), name)),
    );
    const stops = course.exercises.filter((one) => one.track === name).map(stopOf);
    return { track, links, stops, picture: shelf.image(picture) };
  }

  const put = ({ href, words }: Link, body: Markup, links?: Content): Book =>
    book.set(href, framed(words, body, links));

  const legs = course.tracks.map(legOf);
  const further = Array.from(shelf.further, (path) => ({
    href: nameOf(path),
    words: openingOf(shelf.text(path)).title ?? path,
    body: markup`<article class="alone">${shelf.render(path)}</article>`,
  })).concat(appendices);

  const map = mapView(course, legs, further, ({ lesson }) => nameOf(lesson));
  const contents = mapView(course, legs, [], ({ id }) => `#${nameOf(id)}`);
  const play = hasPlay && anchor({ href: PLAY, words: 'The course in your browser' });
  put(HOME, map, [play, anchor(SPECIFICATION), anchor(HANDOUT)]);
  for (const link of [HANDOUT, SPECIFICATION])
    put(link, printView(course, contents, [...chapters, ...appendices], link === HANDOUT));
  chapters.forEach((one, n) => put(one, one.body, turnTo(chapters[n - 1], chapters[n + 1])));
  further.forEach((one) => put(one, one.body));
  for (const path of shelf.images) book.set(nameOf(path), shelf.read(path));
  return book;
}

function turnTo(previous?: Link, next?: Link): Content {
  return [
    previous && anchor({ ...previous, words: `← ${previous.words}` }),
    next && anchor({ ...next, words: `${next.words} →` }),
  ];
}

function framed(title: string, body: Content, links: Content): string {
  const nav = markup`<nav>${anchor({ ...HOME, words: 'Grid Kata' })}${links}</nav>`;
  const head = markup`<link rel="stylesheet" href="book.css">`;
  return htmlPage(`${title} · Grid Kata`, head, markup`${nav}\n<main>${body}</main>\n${nav}`);
}
