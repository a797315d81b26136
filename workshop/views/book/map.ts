// The book's first page: the course at a glance.

import { Course, Exercise, Track } from '../../course/course';
import { Content, Markup, markup } from '../pictures/markup';
import { Link } from '../pages/page';
import { figure } from './markdown';

export interface Stop {
  readonly exercise: Exercise;
  readonly href: string;
  /** Its feature's. */
  readonly title: string;
  /** The lesson's first paragraph. */
  readonly goal: string;
  readonly score: Content;
}

export interface Leg {
  readonly track: Track;
  readonly picture?: string;
  readonly links: readonly Link[];
  readonly stops: readonly Stop[];
}

export function mapView(course: Course, legs: readonly Leg[], further: readonly Link[]): Markup {
  const stops = legs.flatMap((leg) => leg.stops);
  const routes = Object.entries(course.routes).map(([name, numbers]) => {
    const along = stops.filter(({ exercise }) => numbers.includes(exercise.number));
    const links = along.map(({ exercise, href, title }, n) => [
      n > 0 && ', ',
      anchor({ href, words: `${exercise.number} ${title}` }),
    ]);
    return markup`<li><code>npm start ${name}</code> ${links}</li>`;
  });
  return markup`<h1>Grid Kata</h1>
<p class="lead">A test-driven workshop in TypeScript, in ${stops.length} exercises. Each has a lesson, and a feature that says by example what your code must do. Run <code>npm start</code> and turn them green.</p>
<div class="tracks">${legs.map(legView)}</div>
${routes.length > 0 && markup`<h2>Shorter routes</h2><ul>${routes}</ul>`}
${further.length > 0 && markup`<section class="further"><h2>Further pages</h2><ul>${further.map((link) => markup`<li>${anchor(link)}</li>`)}</ul></section>`}
<p class="source">The results come from running Cucumber on the code that was in <code>src/</code> when this book was built.</p>`;
}

export function anchor({ href, words }: Link): Markup {
  return markup`<a href="${href}">${words}</a>`;
}

function legView({ track, picture, links, stops }: Leg): Markup {
  const items = stops.map(
    ({ exercise: { number, extra }, title, href, goal, score }) =>
      markup`<li><span class="number">${number}</span><div><p><span>${anchor({ href, words: title })}${extra && markup` <small>extra</small>`}</span> ${score}</p><p>${goal}</p></div></li>\n`,
  );
  return markup`<section><h2>${track.title}</h2>
${picture && figure(picture, `A solved puzzle of the track ${track.title}`)}
<p class="buttons">${links.map(anchor)}</p>
<ol class="stops">${items}</ol></section>\n`;
}
