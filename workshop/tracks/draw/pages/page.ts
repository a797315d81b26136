// The frame of a step-through page: one file, with its style, its data and its scripts inside.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { Content, Markup, markup } from '../pictures/markup';
import { paletteSheet } from '../pictures/palette';
import { Drawing, SIGNATURE, svgOf } from '../pictures/picture';

export interface Scene {
  readonly title: string;
  /** The folder whose main.ts and style.css bring the scene to life, and the trace that they read. */
  readonly folder: string;
  readonly data: object;
  readonly stage: Markup;
  /** A smaller picture, beside the stage. */
  readonly inset: Markup;
  /** The id and the name of each running figure. */
  readonly readings: readonly (readonly [string, string] | false | undefined)[];
  readonly key: Drawing['key'];
}

export interface Link {
  readonly href: string;
  readonly words: string;
}

export function anchor({ href, words }: Link): Markup {
  return markup`<a href="${href}">${words}</a>`;
}

function asset(name: string, folder = join(__dirname, 'browser')): Markup {
  return new Markup(readFileSync(join(folder, name), 'utf8'));
}

function scriptIn(folder: string): Markup {
  const options = { bundle: true, write: false, target: 'es2022', absWorkingDir: folder } as const;
  return new Markup(buildSync({ ...options, entryPoints: ['main.ts'] }).outputFiles[0].text);
}

export function htmlPage(title: string, head: Content, body: Content): string {
  return markup`<!doctype html>
${new Markup(SIGNATURE)}
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
${head}
</head>
<body>
${body}
</body>
</html>
`.source;
}

export function scenePage(scene: Scene, notes: readonly string[], back?: Link): string {
  // With no "<" in it, data cannot end the script that holds it.
  const data = new Markup(JSON.stringify(scene.data).replaceAll('<', '\\u003c'));
  const readings = scene.readings.map(
    (reading) => reading && markup`<div><dt>${reading[1]}</dt><dd id="${reading[0]}"></dd></div>`,
  );
  const key = scene.key?.map(
    (entry) =>
      entry &&
      markup`<li><svg viewBox="0 0 20 20" fill="none" stroke-linecap="round" aria-hidden="true">${entry[0]}</svg>${entry[1]}</li>`,
  );
  return framed(
    scene.title,
    notes,
    back,
    markup`<main>
<div id="stage">${scene.stage}</div>
<aside>
<p id="caption" role="status"></p>
<div id="inset">${scene.inset}</div>
<dl>${readings}</dl>
<ul class="key">${key}</ul>
</aside>
</main>
<footer>
<button id="first" title="Home">First</button>
<button id="back" title="Left arrow">Back</button>
<button id="play" title="Space">Play</button>
<button id="next" title="Right arrow">Next</button>
<button id="last" title="End">Last</button>
<input id="scrub" type="range" min="0" value="0" aria-label="Step">
<span id="position"></span>
<select id="speed" aria-label="Steps a second"></select>
<small>Space plays and pauses · ← → step · with Shift, leap · Home, End · + − speed</small>
</footer>
<script type="application/json" id="data">${data}</script>
<script>${scriptIn(scene.folder)}</script>`,
    asset('style.css', scene.folder),
  );
}

export function stillPage(picture: Drawing, notes: readonly string[], back?: Link): string {
  const body = markup`<div class="still">${new Markup(svgOf(picture))}</div>`;
  return framed('Nothing to step through yet', notes, back, body);
}

function framed(
  title: string,
  notes: readonly string[],
  back: Link | undefined,
  body: Markup,
  style?: Markup,
): string {
  return htmlPage(
    title,
    markup`<style>${new Markup(paletteSheet())}${asset('page.css')}${style}</style>`,
    [
      markup`<header><h1>${title}</h1>${back && anchor(back)}${notes.map((note) => markup`<p class="note">${note}</p>`)}</header>\n`,
      body,
    ],
  );
}
