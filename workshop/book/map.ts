// The book's first page: the course at a glance.

import { Course, Exercise, Track } from '../course/course';
import { anchor, Link } from '../tracks/draw/pages/page';
import { Content, Markup, markup } from '../tracks/draw/pictures/markup';
import { figure } from './markdown';
import { nameOf } from './shelf';

export interface Stop {
  readonly exercise: Exercise;
  /** The lesson's first paragraph. */
  readonly summary?: string;
  readonly score: Content;
}

export interface Leg {
  readonly track: Track;
  readonly picture?: string;
  readonly links: readonly Link[];
  readonly stops: readonly Stop[];
}

export function mapView(
  { exercises, routes }: Course,
  legs: readonly Leg[],
  further: readonly Link[],
  hrefOf: (exercise: Exercise) => string,
): Markup {
  const stopView = ({ exercise, summary, score }: Stop): Markup =>
    markup`<li data-part="${nameOf(exercise.id)}"><span class="number">${exercise.number}</span><div><p><span><a href="${hrefOf(exercise)}">${exercise.title}</a>${exercise.extra && markup` <small>extra</small>`}</span> ${score}</p><p>${summary}</p></div></li>\n`;
  const legView = ({ track, picture, links, stops }: Leg): Markup =>
    markup`<section data-part="${nameOf(track.name)}"><h2>${track.title}</h2>
${picture && figure(picture, `A solved puzzle of the track ${track.title}`)}
<p class="buttons">${links.map(anchor)}</p>
<ol class="stops">${stops.map(stopView)}</ol></section>\n`;
  const routeView = ([name, numbers]: [string, readonly string[]]): Markup => {
    const links = exercises
      .filter(({ number }) => numbers.includes(number))
      .map((one) => anchor({ href: hrefOf(one), words: `${one.number} ${one.title}` }));
    return markup`<li><code>npm start ${name}</code> ${links.map((link, n) => [n > 0 && ', ', link])}</li>`;
  };
  const named = Object.entries(routes).map(routeView);
  return markup`<h1>Grid Kata</h1>
<p class="lead">A test-driven workshop in TypeScript, in ${exercises.length} exercises. Each has a lesson, and a feature that says by example what your code must do. Run <code>npm start</code> and turn them green.</p>
<div class="tracks">${legs.map(legView)}</div>
${named.length > 0 && markup`<h2>Shorter routes</h2><ul>${named}</ul>`}
${further.length > 0 && markup`<h2>Further pages</h2><ul>${further.map((link) => markup`<li>${anchor(link)}</li>`)}</ul>`}
<p class="source">The results come from running Cucumber on the code that was in <code>src/</code> when this book was built.</p>`;
}
