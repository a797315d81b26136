// The shaded test image after each transform, and after each class of sequences.

import { count, paint } from '../../../shared/text';
import { Trace } from '../../draw/layer';
import { Block, shelved } from '../../draw/pictures/characters';
import { markup } from '../../draw/pictures/markup';
import { at, caption, Panel, panel, shelves, stacked } from '../../draw/pictures/panel';
import { Picture } from '../../draw/pictures/picture';
import { unread } from '../../draw/pictures/unread';
import { Layers, Shades } from '../trace';

const [CELL, WIDTH] = [36, 190];

export function transformsPicture(trace: Trace<Layers>): Picture {
  const { transforms } = trace;
  if (!transforms) return unread(trace);
  return {
    title: `The test image under ${count(transforms.length, 'transform')}`,
    summary: 'Follow the darkest pixel, 0, and its neighbour 15.',
    ...drawn(transforms, 3),
  };
}

export function classesPicture(trace: Trace<Layers>): Picture {
  const { classes } = trace;
  if (!classes) return transformsPicture(trace);
  const sequences = classes.flatMap((shades) => shades.sequences);
  return {
    title: `${count(sequences.length, 'sequence')} in ${classes.length} ${classes.length === 1 ? 'class' : 'classes'}`,
    summary: 'The sequences under each image all make that image from the first.',
    ...drawn(classes, 4),
  };
}

function drawn(all: readonly Shades[], perShelf: number): Pick<Picture, 'panel' | 'text'> {
  return {
    panel: () => shelves(all.map(shadesPanel), perShelf, 18),
    text: (columns) => shelved(all.map(shadesBlock), columns, perShelf),
  };
}

/** The shades are the data, so they are the same on light paper and on dark. */
function shadesPanel({ shades, sequences }: Shades): Panel {
  const cells = shades.map((row, y) =>
    row.map((shade, x) => {
      const grey = Math.round(Math.max(0, Math.min(255, shade)));
      return markup`<rect x="${x * CELL}" y="${y * CELL}" width="${CELL}" height="${CELL}" fill="rgb(${grey},${grey},${grey})"/><text x="${(x + 0.5) * CELL}" y="${(y + 0.5) * CELL + 4}" fill="${grey < 118 ? '#fff' : '#000'}">${shade}</text>`;
    }),
  );
  const [width, height] = [shades[0].length * CELL, shades.length * CELL];
  const image = markup`<g font-size="12" text-anchor="middle" shape-rendering="crispEdges">${cells}<rect width="${width}" height="${height}" class="line-muted"/></g>`;
  const names = sequences.map((sequence) => sequence.join(', '));
  return stacked(
    [panel(WIDTH, height, at((WIDTH - width) / 2, 0, image)), caption(WIDTH, names, { size: 13 })],
    6,
  );
}

function shadesBlock({ shades, sequences }: Shades): Block {
  const tone = (shade: number): string => '·░▒▓█'[Math.floor(shade / 50)] ?? '?';
  return [
    ...shades.map((row) =>
      row.map((shade) => `${paint.cyan(tone(shade).repeat(2))}${String(shade).padEnd(4)}`).join(''),
    ),
    ...sequences.map((sequence) => paint.bold(sequence.join(', '))),
  ];
}
