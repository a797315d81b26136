// The tiles: as they were dealt, as they lie in the finished jigsaw, and one in every orientation.

import { count, paint, paragraphs } from '../../../shared/text';
import { Block, pitchOf, shelved, spanOf, tooWide } from '../../draw/pictures/characters';
import { markup, Markup } from '../../draw/pictures/markup';
import { Colour } from '../../draw/pictures/palette';
import {
  at,
  box,
  caption,
  centred,
  Panel,
  panel,
  shelves,
  stacked,
  stroke,
  text,
  widthOf,
} from '../../draw/pictures/panel';
import { Picture, sentences } from '../../draw/pictures/picture';
import { JigsawTrace, Layers, TurnedTile } from '../trace';
import { highlighted, onBorder, pixelCharacters, pixelSize, sample, scaled } from './pixels';

export interface Choices {
  /** The id of the tile to show by itself. By default, the first. */
  readonly tile?: number;
}

type Tile = Layers['tiles'][number];

export const CORNER_KEY = [stroke('M2 2h16v16H2z', 'ink', 2), 'corner'] as const;

export const part1 = ({ product }: JigsawTrace): string | undefined =>
  product && `Part 1: the corner ids multiply to ${product}.`;

/** The assembled tiles or, until there are any, the loose ones. */
export function tilesPicture(trace: JigsawTrace, hasBorders = false): Picture {
  const { arrangement } = trace;
  if (!arrangement) return loosePicture(trace);
  const [laid, across] = [arrangement.flat(), arrangement[0].length];
  return {
    title: `${count(laid.length, 'tile')}, assembled ${across}×${arrangement.length}`,
    summary: sentences(
      hasBorders
        ? 'Borders that face each other are equal.'
        : 'Under each tile are its id and the transforms that lay it there.',
      part1(trace),
    ),
    key: hasBorders
      ? [[sample('red'), '# on a border'], [sample('sky'), '# inside'], CORNER_KEY]
      : [],
    panel: () => (hasBorders ? bordersPanel : namesPanel)(arrangement, across > 6 ? 80 : 150),
    text: (columns) => laidText(arrangement, hasBorders, columns),
  };
}

function laidText(rows: Layers['arrangement'], hasBorders: boolean, columns: number): string {
  const across = rows[0].length;
  const span = spanOf(across * (rows[0][0].rows.length + 1), columns);
  const block = (tile: TurnedTile): Block =>
    tileBlock(tile, span, hasBorders, span === 1 ? tile.orientation.map(short) : tile.orientation);
  const pitch = pitchOf(rows.flat().map(block));
  const fits = Math.max(1, Math.floor((columns + 2) / pitch));
  const shown = rows.flatMap((row) => row.slice(0, fits)).map(block);
  return paragraphs(
    shelved(shown, Infinity, Math.min(across, fits)),
    fits < across && tooWide(across * pitch - 2),
  );
}

/** Close together, so that facing borders can be compared; so the ids lie on the tiles. */
export function bordersPanel(arrangement: Layers['arrangement'], room: number): Panel {
  const draw = ({ id, rows }: Tile, isCorner: boolean): Panel => {
    const { width, height, body } = scaled(rows, pixelSize(rows, room, 40), highlighted(rows));
    const size = Math.min(width / 4.6, 17, (width * 1.2) / String(id).length);
    const name = text(width / 2, height / 2, id, { size, bold: true, halo: true });
    const frame = markup`<rect x="-1" y="-1" width="${width + 2}" height="${height + 2}" class="line-ink" stroke-width="2"/>`;
    return panel(width, height, [body, name, isCorner && frame]);
  };
  return laidOut(arrangement, Math.round(room / 14), draw);
}

function namesPanel(arrangement: Layers['arrangement'], room: number): Panel {
  const size = room > 100 ? 15 : 13;
  return laidOut(arrangement, 20, ({ id, rows, orientation }, isCorner) => {
    const drawn = scaled(rows, pixelSize(rows, room, 40));
    const frame = box(0, 0, drawn.width, drawn.height, 'line-muted');
    const width = Math.max(room, widthOf(`◆ ${id}`, { size, bold: true }));
    const colour = isCorner ? 'red' : 'ink';
    const tile = centred(panel(drawn.width, drawn.height, [drawn.body, frame]), width);
    const name = caption(width, [isCorner ? `◆ ${id}` : String(id)], { size, bold: true, colour });
    const turns = caption(width, orientation, { size: size - 2, colour: 'muted' });
    return stacked([tile, name, turns], 1);
  });
}

function laidOut(
  arrangement: Layers['arrangement'],
  gap: number,
  draw: (tile: TurnedTile, isCorner: boolean) => Panel,
): Panel {
  const isEnd = (n: number, { length }: readonly unknown[]): boolean => n === 0 || n === length - 1;
  const panels = arrangement.flatMap((row, y) =>
    row.map((tile, x) => draw(tile, isEnd(x, row) && isEnd(y, arrangement))),
  );
  return shelves(panels, arrangement[0].length, gap);
}

function loosePicture({ tiles, edges, roles }: JigsawTrace): Picture {
  const isCorner = (n: number): boolean => roles?.[n] === 'corner';
  const draw = (tile: Tile, n: number): Panel => {
    const drawn = withHashes(tile, edges?.[n], tiles.length > 16 ? 60 : 110);
    return isCorner(n) ? named(`◆ ${tile.id}, a corner`, drawn, 'red') : named(`${tile.id}`, drawn);
  };
  const block = (tile: Tile, n: number): Block =>
    tileBlock(tile, 1, false, isCorner(n) ? ['◆ corner'] : []);
  return {
    title: `${count(tiles.length, 'tile')}, not assembled`,
    summary: `They lie as they do in the file${edges ? ', each with its four edge hashes' : ''}.`,
    panel: () => shelves(tiles.map(draw), Math.ceil(Math.sqrt(tiles.length)), 14),
    text: (columns) => shelved(tiles.map(block), Math.min(columns, 120)),
  };
}

export function orientationsPicture(trace: JigsawTrace, choices: Choices): Picture {
  const { tiles, orientations } = trace;
  const tile = tiles.find(({ id }) => id === choices.tile) ?? tiles[0];
  if (!orientations) return loosePicture({ ...trace, tiles: [tile] });
  const draw = (turned: TurnedTile): Panel =>
    named(turned.orientation.join(', '), withHashes(turned, turned.edges, 130));
  const block = (turned: TurnedTile): Block => [
    paint.bold(turned.orientation.join(', ')),
    ...pixelLines(turned, 2, true),
    `top ${turned.edges.top}  bottom ${turned.edges.bottom}`,
    `left ${turned.edges.left}  right ${turned.edges.right}`,
  ];
  return {
    title: `Tile ${tile.id} in ${count(orientations.length, 'orientation')}`,
    summary: 'Top and bottom read left to right; left and right read top to bottom.',
    key: [
      [sample('red'), '# on an edge: a 1'],
      [sample('sand'), '. on an edge: a 0'],
    ],
    panel: () => shelves(orientations.map(draw), 4, 18),
    text: (columns) => shelved(orientations.map(block), columns, 4),
  };
}

function named(name: string, drawn: Panel, colour: Colour = 'ink'): Panel {
  return stacked([caption(drawn.width, [name], { size: 13, bold: true, colour }), drawn], 2);
}

function withHashes({ rows }: Tile, edges: TurnedTile['edges'] | undefined, room: number): Panel {
  const size = pixelSize(rows, Math.max(room, 64), 40);
  if (!edges) return scaled(rows, size);
  const { width, height, body } = scaled(rows, size, highlighted(rows));
  const type = { size: room > 100 ? 14 : 11 };
  const rim = type.size + 6;
  const upright = (x: number, hash: number): Markup =>
    markup`<g transform="translate(${x} ${rim + height / 2}) rotate(90)">${text(0, 0, hash, type)}</g>`;
  return panel(width + 2 * rim, height + 2 * rim, [
    at(rim, rim, body),
    text(rim + width / 2, rim / 2, edges.top, type),
    text(rim + width / 2, height + rim * 1.5, edges.bottom, type),
    upright(rim / 2, edges.left),
    upright(width + rim * 1.5, edges.right),
  ]);
}

function tileBlock(tile: Tile, span: number, hasBorders: boolean, notes: Block): Block {
  return [...pixelLines(tile, span, hasBorders), paint.bold(tile.id), ...notes];
}

function pixelLines({ rows }: Tile, span: number, hasBorders: boolean): Block {
  const pixels = pixelCharacters(rows, span, (_, x, y) => hasBorders && onBorder(rows, x, y));
  return pixels.map((row) => row.join(''));
}

/** To fit under a tile of ten characters: CW90, FlipH. */
function short(transform: string): string {
  return transform.replace('Clockwise', 'CW').replace(/(?<=Flip.).*/, '');
}
