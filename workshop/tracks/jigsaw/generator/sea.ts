// The picture on the jigsaw: monsters first, then waves that are never allowed to make another.
// The waves are then the answer to part 2.

import { Refusal } from '../../../shared/refusal';
import { Random } from '../../random';
import { cellsWhere, orient, Rows, times } from '../../rows';
import { Request } from './kinds';

export interface Sea {
  /** The picture on the finished jigsaw, without the tiles' borders. */
  readonly image: Rows;
  readonly roughness: number;
  readonly hasMonsterAtEdge: boolean;
}

const MONSTER: Rows = ['..................#.', '#....##....##....###', '.#..#..#..#..#..#...'];
const [CALM, WAVE, BEAST] = new TextEncoder().encode('.#O');
const WAVE_DENSITY = 0.2;
const PIXELS_PER_MONSTER = 300;
/** A monster this far behind another shares pixels with it. */
const OVERLAP = 6;

interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

export function paintSea(request: Request, random: Random): Sea {
  const sides = [request.width, request.height].map((tiles) => tiles * (request.side - 2));
  // Monsters swim along the longer side, so that they fit whenever they can.
  const [width, height] = [Math.max(...sides), Math.min(...sides)];
  const pixels = new Uint8Array(width * height).fill(CALM);
  const canvas = { width, height, pixels };
  if (!request.kinds.has('no-monsters')) addMonsters(canvas, request, random);
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === CALM && random.chance(WAVE_DENSITY)) pixels[at] = WAVE;
  }
  for (let way = 0; way < 8; way++) calmChanceMonsters(canvas, orient(MONSTER, way));
  const painted = new TextDecoder().decode(pixels);
  const rows = times(height, (y) => painted.slice(y * width, (y + 1) * width));
  const image = rows.map((row) => row.replaceAll('O', '#'));
  return {
    image: sides[0] === width ? image : orient(image, 1),
    roughness: painted.replace(/[^#]+/g, '').length,
    hasMonsterAtEdge: /O/.test(rows[0] + rows[height - 1]) || rows.some((row) => /^O|O$/.test(row)),
  };
}

function addMonsters({ width, height, pixels }: Canvas, { kinds }: Request, random: Random): void {
  const [lastX, lastY] = [width - MONSTER[0].length, height - MONSTER.length];
  const body = offsetsOf(MONSTER, width);
  const paint = (at: number): void => body.forEach((offset) => (pixels[at + offset] = BEAST));
  const needed = MONSTER[0].length + (kinds.has('overlapping-monsters') ? OVERLAP : 0);
  if (width < needed && (kinds.has('overlapping-monsters') || kinds.has('border-monsters'))) {
    throw new Refusal(
      `Those monsters need an image ${needed} pixels long, and this one is ${width}×${height}. ` +
        'Ask for more tiles, or wider ones.',
    );
  }
  if (kinds.has('overlapping-monsters')) {
    const at = random.between(0, lastY) * width + random.between(0, lastX - OVERLAP);
    paint(at);
    paint(at + OVERLAP);
  }
  if (kinds.has('border-monsters')) paint(lastY * width + lastX);
  if (lastX < 0) return;
  const usual = Math.ceil(pixels.length / PIXELS_PER_MONSTER);
  for (let left = random.between(Math.ceil(usual * 0.7), usual); left > 0; left--) {
    const at = random.between(0, lastY) * width + random.between(0, lastX);
    if (body.every((offset) => pixels[at + offset] === CALM)) paint(at);
  }
}

/** Takes one wave out of each monster that waves help to make. */
function calmChanceMonsters({ width, height, pixels }: Canvas, shape: Rows): void {
  const body = offsetsOf(shape, width);
  const [lastX, lastY] = [width - shape[0].length, height - shape.length];
  for (let y = 0; y <= lastY; y++) {
    for (let at = y * width; at <= y * width + lastX; at++) {
      let parts = 0;
      while (parts < body.length && pixels[at + body[parts]] !== CALM) parts++;
      if (parts === body.length) calmOneWave(pixels, at, body);
    }
  }
}

function calmOneWave(pixels: Uint8Array, at: number, body: readonly number[]): void {
  const wave = body.find((offset) => pixels[at + offset] === WAVE);
  if (wave !== undefined) pixels[at + wave] = CALM;
}

function offsetsOf(shape: Rows, width: number): number[] {
  return cellsWhere(shape, /#/).map(({ x, y }) => y * width + x);
}
