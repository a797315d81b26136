// The whole course on one page. Its form needs no script: the style sheet hides what is not chosen.

import { Course } from '../course/course';
import { Link } from '../tracks/draw/pages/page';
import { Markup, markup } from '../tracks/draw/pictures/markup';
import { nameOf } from './shelf';

export interface Sheet extends Link {
  /** The exercise's id or, for a goal or a data file, the track's name. */
  readonly part: string;
  readonly body: Markup;
}

export function printView(
  { tracks, exercises, routes }: Course,
  map: Markup,
  sheets: readonly Sheet[],
  hasLessons: boolean,
): Markup {
  const choices = [
    { name: 'everything', along: exercises },
    ...tracks.map(({ name }) => ({ name, along: exercises.filter((one) => one.track === name) })),
    ...Object.entries(routes).map(([name, numbers]) => ({
      name,
      along: exercises.filter(({ number }) => numbers.includes(number)),
    })),
  ];
  const hiding = choices.map(({ along }, n) => {
    const kept = along.flatMap(({ id, track }) => [id, track]).map(selectorOf);
    return `main:has(#route-${n}:checked) [data-part]:not(${[...new Set(kept)].join()}){display:none}`;
  });
  // Chromium cannot put page numbers in the contents, so a lesson's sheets name their exercise.
  const headers = exercises.map(
    ({ id }, n) =>
      `main:has(#lessons:checked) .sheet${selectorOf(id)}{page:part-${n}}@page part-${n}{@top-right{content:"${nameOf(id)}"}}`,
  );
  const radios = choices.map(
    ({ name }, n) =>
      markup`<label><input type="radio" name="route" id="route-${n}"${n === 0 && ' checked'}> ${name}</label>`,
  );
  return markup`<style>${new Markup([...hiding, ...headers].join('\n'))}</style>
<form>Show and print: ${radios}<label><input type="checkbox" id="lessons"${hasLessons && ' checked'}> with the lessons</label></form>
${map}${sheets.map(({ part, body }) => markup`<div class="sheet" data-part="${nameOf(part)}">${body}</div>`)}`;
}

function selectorOf(part: string): string {
  return `[data-part="${nameOf(part)}"]`;
}
