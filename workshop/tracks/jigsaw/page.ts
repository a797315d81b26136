// What stands still on the jigsaw's page. browser/main.ts moves the rest.

import { join } from 'node:path';
import { Scene } from '../draw/pages/page';
import { markup, Markup } from '../draw/pictures/markup';
import { box, text } from '../draw/pictures/panel';
import { SVG_DEFAULTS } from '../draw/pictures/picture';
import { Rows } from '../rows';
import { bestOf, LaidTrace, Sea, stageOf } from './geometry';
import { borderShapes, imageShapes, onBorder, pixels, sample } from './pictures/pixels';
import { monsterBox } from './pictures/sea';
import { TurnedTile } from './trace';

export function jigsawScene(trace: LaidTrace): Scene {
  const { image, seas } = trace;
  const { laid, corners, across, side, width, height, slotOf } = stageOf(trace);
  const sea = seas && bestOf(seas);
  const pieces = laid.map((tile, n) => piece(tile, n, across));
  const plain = sea?.rows.map((row) => row.replaceAll('O', '#'));
  // An image is as large as the tiles are once they have closed up, so that one fades into the other.
  const layer = (id: string, rows: Rows, more?: Markup): Markup => {
    const [w, h] = [rows[0].length, rows.length];
    const scale = Math.min((width - 2) / w, (height - 2) / h);
    return markup`<svg id="${id}" x="${(width - w * scale) / 2}" y="${(height - h * scale) / 2}" width="${w * scale}" height="${h * scale}" viewBox="0 0 ${w} ${h}">${imageShapes(rows, 'sky')}${more}</svg>`;
  };
  const slot = (n: number, line: string): Markup => box(slotOf(n).x, slotOf(n).y, side, side, line);
  const slots = laid.map((_, n) => slot(n, 'line-junk'));
  const frames = corners.map((n) => slot(n, 'line-ink'));
  const cornerTiles = corners.map(
    (n, at) =>
      markup`<use href="#tile-${n}" transform="translate(${(at % 2) * 54} ${at < 2 ? 0 : 54}) scale(${46 / side})"/>`,
  );
  const sightings = seas?.map(
    (one) =>
      markup`<tr${one === sea && one.monsters.length > 0 && markup` class="best"`}><td>${one.orientation.join(', ')}</td><td>${one.monsters.length}</td></tr>`,
  );
  return {
    title: 'Assembling the jigsaw',
    folder: join(__dirname, 'browser'),
    data: trace,
    stage: markup`<svg id="whole" role="img" aria-label="The jigsaw" viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges" ${SVG_DEFAULTS}>
<g id="slots" stroke-width=".08">${slots}</g>
<g id="pieces">${pieces}</g>
<g id="frames" stroke-width="${Math.min(1, width / 70)}">${frames}</g>
<rect id="cursor" width="${side + 0.8}" height="${side + 0.8}" class="line-ink" stroke-width="${Math.min(0.6, width / 140)}"/>
${image && layer('image', image)}
${sea && plain && layer('sea', plain, markup`${sea.monsters.map((corner) => monster(sea, corner))}`)}
</svg>`,
    inset: markup`<svg id="place" role="img" aria-label="The tile and its neighbours" viewBox="0 0 100 100" shape-rendering="crispEdges" ${SVG_DEFAULTS}>
${[
  ['above', 57, 1],
  ['left', 1, 57],
  ['laid', 57, 57],
].map(
  ([id, x, y]) =>
    markup`<g transform="translate(${x} ${y})"><rect width="42" height="42" class="line-junk" stroke-width=".4" stroke-dasharray="1 2"/>${text(21, 21, 'outside', { size: 5, colour: 'muted' })}<use id="${id}" transform="scale(${42 / side})"/></g>`,
)}
<g class="fill-red" font-size="6" font-weight="bold" text-anchor="middle"><text id="top-hash" x="78" y="52"></text><text id="left-hash" transform="translate(52 78) rotate(-90)"></text></g>
<g class="fill-ink" font-size="5.4" text-anchor="middle"><text id="tile-name" x="26" y="18" font-weight="bold" font-size="6.4"></text><text id="turn-0" x="26" y="27"></text><text id="turn-1" x="26" y="34"></text></g>
</svg><svg id="corners" role="img" aria-label="The four corners" viewBox="0 0 100 100" shape-rendering="crispEdges" ${SVG_DEFAULTS}>${cornerTiles}</svg>
<table id="sightings" aria-label="Monsters in each orientation">${sightings}</table>`,
    readings: [
      ['tiles', 'Tiles laid'],
      sea && ['monsters', 'Monsters'],
      ['part1', 'Part 1'],
      ['part2', 'Part 2'],
    ],
    key: [
      [sample('red'), '# on a border or in a monster'],
      [sample('sky'), 'other #'],
    ],
  };
}

function piece({ id, rows }: TurnedTile, n: number, across: number): Markup {
  const side = rows.length;
  const inner = pixels(rows, 'sky', (symbol, x, y) => symbol === '#' && !onBorder(rows, x, y));
  const size = side * Math.min(across > 5 ? 0.26 : 0.16, 1.3 / String(id).length);
  return markup`<g class="piece"><g id="tile-${n}">${box(1, 1, side - 2, side - 2, 'fill-faint')}${inner}<g class="border">${borderShapes(rows)}${text(side / 2, side / 2, id, { size, bold: true, halo: true })}</g></g></g>\n`;
}

function monster({ rows }: Sea, corner: Sea['monsters'][number]): Markup {
  const [x, y] = [Math.max(corner.x, 0), Math.max(corner.y, 0)];
  const within = rows.slice(y, y + 3).map((row) => row.slice(x, x + 20));
  const body = pixels(within, 'red', (symbol) => symbol === 'O');
  return markup`<g class="monster">${monsterBox(corner)}<g transform="translate(${x} ${y})">${body}</g></g>`;
}
