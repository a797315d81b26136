// The picture on the jigsaw: monsters first, then waves that are never allowed to make another.
// The waves are then the answer to part 2.

import { Refusal } from '../../../shared/refusal';
import { Random } from '../../random';
import { Request } from './kinds';
import { orient, Rows, times } from './pixels';

export interface Sea {
  readonly rows: Rows;
  readonly roughness: number;
  readonly hasMonsterAtEdge: boolean;
}

const MONSTER: Rows = ['..................#.', '#....##....##....###', '.#..#..#..#..#..#...'];
const [CALM, WAVE, BEAST] = [0, 1, 2];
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
  const canvas = { width, height, pixels: new Uint8Array(width * height) };
  if (!request.kinds.has('no-monsters')) addMonsters(canvas, request, random);
  canvas.pixels.forEach((pixel, at) => {
    if (pixel === CALM && random.chance(WAVE_DENSITY)) canvas.pixels[at] = WAVE;
  });
  for (let way = 0; way < 8; way++) calmChanceMonsters(canvas, orient(MONSTER, way));
  const rows = times(height, (y) =>
    times(width, (x) => (canvas.pixels[y * width + x] === CALM ? '.' : '#')).join(''),
  );
  return {
    rows: sides[0] === width ? rows : orient(rows, 1),
    roughness: canvas.pixels.filter((pixel) => pixel === WAVE).length,
    hasMonsterAtEdge: canvas.pixels.some((pixel, at) => pixel === BEAST && isAtEdge(canvas, at)),
  };
}

function isAtEdge({ width, pixels }: Canvas, at: number): boolean {
  return at < width || at >= pixels.length - width || [0, width - 1].includes(at % width);
}

function addMonsters(canvas: Canvas, { kinds }: Request, random: Random): void {
  const { width, height, pixels } = canvas;
  const [lastX, lastY] = [width - MONSTER[0].length, height - MONSTER.length];
  const body = offsetsOf(MONSTER, width);
  const paint = (at: number): void => body.forEach((offset) => (pixels[at + offset] = BEAST));
  if (kinds.has('overlapping-monsters')) {
    requireRoom(canvas, MONSTER[0].length + OVERLAP);
    const at = random.between(0, lastY) * width + random.between(0, lastX - OVERLAP);
    paint(at);
    paint(at + OVERLAP);
  }
  if (kinds.has('border-monsters')) {
    requireRoom(canvas, MONSTER[0].length);
    paint(lastY * width + lastX);
  }
  if (lastX < 0) return;
  const usual = Math.ceil(pixels.length / PIXELS_PER_MONSTER);
  for (let left = random.between(Math.ceil(usual * 0.7), usual); left > 0; left--) {
    const at = random.between(0, lastY) * width + random.between(0, lastX);
    if (body.every((offset) => pixels[at + offset] === CALM)) paint(at);
  }
}

function requireRoom({ width, height }: Canvas, length: number): void {
  if (width >= length) return;
  throw new Refusal(
    `Those monsters need an image ${length} pixels long, and this one is ${width}×${height}. ` +
      'Ask for more tiles, or wider ones.',
  );
}

/** Takes one wave out of each monster that waves help to make. */
function calmChanceMonsters({ width, height, pixels }: Canvas, shape: Rows): void {
  const body = offsetsOf(shape, width);
  for (let y = 0; y + shape.length <= height; y++) {
    for (let x = 0; x + shape[0].length <= width; x++) {
      const at = y * width + x;
      if (body.some((offset) => pixels[at + offset] === CALM)) continue;
      const wave = body.find((offset) => pixels[at + offset] === WAVE);
      if (wave !== undefined) pixels[at + wave] = CALM;
    }
  }
}

function offsetsOf(shape: Rows, width: number): number[] {
  return shape.flatMap((row, y) => [...row.matchAll(/#/g)].map(({ index }) => y * width + index));
}
