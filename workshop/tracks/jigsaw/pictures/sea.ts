// The joined image, and the monsters in it.

import { count, paint, paragraphs } from '../../../shared/text';
import { cropped, shelved, spanOf } from '../../draw/pictures/characters';
import { Content, markup } from '../../draw/pictures/markup';
import {
  beside,
  caption,
  centred,
  Panel,
  shelves,
  stacked,
  titled,
} from '../../draw/pictures/panel';
import { Picture, sentences } from '../../draw/pictures/picture';
import { Rows } from '../../rows';
import { bestOf, Sea } from '../geometry';
import { JigsawTrace } from '../trace';
import { imageShapes, pixelCharacters, pixelSize, sample, scaled } from './pixels';
import { bordersPanel, CORNER_KEY, part1, tilesPicture } from './tiles';

const KEY = [
  [sample('red'), 'monster'],
  [sample('sky'), 'rough water'],
] as const;

const part2 = ({ roughness }: JigsawTrace): string | undefined =>
  roughness && `Part 2: the roughness is ${roughness}.`;

export function imagePicture(trace: JigsawTrace): Picture {
  const { image } = trace;
  if (!image) return tilesPicture(trace, true);
  return {
    title: `The image, ${image[0].length}×${image.length}`,
    summary: 'The tiles have lost their borders and closed up.',
    panel: () => scaled(image, pixelSize(image, 870, 20)),
    text: (columns) => imageText(image, columns),
  };
}

export function monstersPicture(trace: JigsawTrace): Picture {
  const { seas } = trace;
  if (!seas) return imagePicture(trace);
  const sea = bestOf(seas);
  return {
    title: count(sea.monsters.length, 'sea monster'),
    summary: sentences(
      sea.monsters.length > 0 && `They show under ${sea.orientation.join(', ')}.`,
      part2(trace),
    ),
    key: KEY,
    panel: () => seaPanel(sea, pixelSize(sea.rows, 870, 20)),
    text: (columns) => imageText(sea.rows, columns),
  };
}

/** The jigsaw and its monsters side by side, or as much of that as there is. */
export function overviewPicture(trace: JigsawTrace): Picture {
  const { arrangement, image, seas } = trace;
  if (!arrangement || !image) return tilesPicture(trace);
  const [tiles, monsters] = [tilesPicture(trace), monstersPicture(trace)];
  const sea = seas ? bestOf(seas) : undefined;
  return {
    title: sea ? `${count(arrangement.flat().length, 'tile')}, ${monsters.title}` : tiles.title,
    summary: sentences(part1(trace), part2(trace)),
    key: [
      [sample('red'), sea ? '# on a border, or in a monster' : '# on a border'],
      [sample('sky'), 'other #'],
      CORNER_KEY,
    ],
    panel() {
      const left = bordersPanel(arrangement, arrangement[0].length > 4 ? 60 : 110);
      const size = pixelSize(image, Math.max(left.width, left.height) + 24, 30);
      const right = sea ? seaPanel(sea, size) : scaled(image, size, imageShapes(image, 'sky'));
      const how = sea?.monsters.length ? `, after ${sea.orientation.join(', ')}` : '';
      return beside([titled('Assembled', left, 8), titled(`Without borders${how}`, right, 8)], 28);
    },
    text: (columns) => paragraphs(tiles.text(columns), monsters.text(columns)),
  };
}

export function sightingsPicture(trace: JigsawTrace): Picture {
  const { seas } = trace;
  if (!seas) return imagePicture(trace);
  const found = ({ monsters }: Sea): string =>
    monsters.length > 0 ? count(monsters.length, 'monster') : 'none';
  const draw = (sea: Sea): Panel => {
    const drawn = seaPanel(sea, pixelSize(sea.rows, sea.rows.length > 40 ? 300 : 200, 12));
    const [width, bold] = [Math.max(drawn.width, 170), sea.monsters.length > 0];
    const name = caption(width, [sea.orientation.join(', ')], { bold: true });
    const tally = caption(width, [found(sea)], { bold, colour: bold ? 'red' : 'muted' });
    return stacked([name, tally, centred(drawn, width)], 2);
  };
  const block = (sea: Sea, columns: number): string[] => [
    `${paint.bold(sea.orientation.join(', '))}: ${found(sea)}`,
    ...cropped(pixelCharacters(sea.rows, 1), columns).split('\n'),
  ];
  return {
    title: `The image in ${count(seas.length, 'orientation')}`,
    summary: sentences('The one in which monsters cover the most pixels counts.', part2(trace)),
    key: KEY,
    panel: () => shelves(seas.map(draw), 4, 18),
    text(columns) {
      const blocks = seas.map((sea) => block(sea, columns));
      return shelved(blocks, Math.min(columns, 160), 4);
    },
  };
}

/** The box of 20×3 round a monster. */
export function monsterBox({ x, y }: Sea['monsters'][number]): Content {
  return markup`<rect x="${x}" y="${y}" width="20" height="3" class="fill-red line-red" fill-opacity=".1" stroke-width=".1" shape-rendering="auto"/>`;
}

function seaPanel({ rows, monsters }: Sea, size: number): Panel {
  const boxes = markup`<svg width="${rows[0].length}" height="${rows.length}">${monsters.map(monsterBox)}</svg>`;
  return scaled(rows, size, [imageShapes(rows, 'sky'), boxes]);
}

function imageText(rows: Rows, columns: number): string {
  return cropped(pixelCharacters(rows, spanOf(rows[0].length, columns)), columns);
}
