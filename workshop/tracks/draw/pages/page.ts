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

const BUNDLE = { bundle: true, write: false, target: 'es2022' } as const;
const assets = new Map<string, Markup>();

/** A style sheet as it is, or a script with all that it imports. */
function asset(folder: string, name: string): Markup {
  const path = join(folder, name);
  const bundled = (): string =>
    buildSync({ entryPoints: [name], absWorkingDir: folder, ...BUNDLE }).outputFiles[0].text;
  const content =
    assets.get(path) ?? new Markup(name.endsWith('.ts') ? bundled() : readFileSync(path, 'utf8'));
  assets.set(path, content);
  return content;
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

/** A scene to step through or, while there is none, a picture. */
export function stepPage(shown: Scene | Drawing, notes: readonly string[], back?: Link): string {
  const isScene = 'stage' in shown;
  const title = isScene ? shown.title : 'Nothing to step through yet';
  const styles = [
    asset(join(__dirname, 'browser'), 'page.css'),
    isScene && asset(shown.folder, 'style.css'),
  ];
  return htmlPage(title, markup`<style>${new Markup(paletteSheet())}${styles}</style>`, [
    markup`<header><h1>${title}</h1>${back && anchor(back)}${notes.map((note) => markup`<p class="note">${note}</p>`)}</header>\n`,
    isScene ? playerOf(shown) : markup`<div class="still">${new Markup(svgOf(shown))}</div>`,
  ]);
}

function playerOf(scene: Scene): Markup {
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
  return markup`<main>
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
<script>${asset(scene.folder, 'main.ts')}</script>`;
}
