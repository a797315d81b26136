import { Refusal } from '../../../shared/refusal';
import { GenerateOptions, readKinds } from '../../generated';

export const JIGSAW_KINDS = {
  rectangle: 'not as high as it is wide',
  'other-side': 'tiles whose side is not 10',
  'large-ids': 'ids whose product is too large for a number to hold exactly',
  'overlapping-monsters': 'sea monsters that share pixels',
  'border-monsters': 'a sea monster in a corner of the image',
  'no-monsters': 'no sea monster at all',
  'ambiguous-edges': 'one edge that is a palindrome, fits three tiles, or matches on the outside',
};

/** What to build, with every default filled in. `width` and `height` count tiles. */
export interface Request {
  readonly width: number;
  readonly height: number;
  readonly side: number;
  readonly kinds: ReadonlySet<keyof typeof JIGSAW_KINDS>;
}

const USUAL_SIZE = 12;
const USUAL_SIDE = 10;
const MAX_SIZE = 100;
const MAX_SIDE = 32;

export function readRequest(options: GenerateOptions): Request {
  const kinds = readKinds('jigsaw', JIGSAW_KINDS, options.kinds);
  const width = options.size ?? USUAL_SIZE;
  const otherHeight = width === 2 ? 3 : Math.round((width * 2) / 3);
  const height = options.height ?? (kinds.has('rectangle') ? otherHeight : width);
  checkRange("A jigsaw's size", width, 2, MAX_SIZE);
  checkRange("A jigsaw's height", height, 2, MAX_SIZE);
  const edges = width * (height + 1) + height * (width + 1);
  const side = options.tileSide ?? roomySide(edges) + (kinds.has('other-side') ? 3 : 0);
  checkRange("A tile's side", side, 3, MAX_SIDE);
  if (edges > differentEdges(side)) {
    throw new Refusal(
      `${width}×${height} tiles need ${edges} different edges, and a side of ${side} allows ` +
        `${differentEdges(side)}. Ask for fewer tiles, or wider ones.`,
    );
  }
  const request = { width, height, side, kinds };
  checkKindsAgree(request);
  return request;
}

/** How many edges differ from one another and from themselves backwards. */
function differentEdges(side: number): number {
  const palindromes = 2 ** Math.ceil(side / 2);
  return (2 ** side - palindromes) / 2;
}

function roomySide(edges: number): number {
  let side = USUAL_SIDE;
  while (edges > 0.9 * differentEdges(side)) side++;
  return side;
}

function checkRange(what: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new Refusal(`${what} must be a whole number from ${least} to ${most}, not ${value}.`);
}

function checkKindsAgree({ width, height, side, kinds }: Request): void {
  if (kinds.has('rectangle') && width === height) {
    throw new Refusal('A rectangle needs a height that differs from its size.');
  }
  if (kinds.has('other-side') && side === USUAL_SIDE) {
    throw new Refusal(`The kind other-side needs a tile side that is not ${USUAL_SIDE}.`);
  }
  const wantsMonsters = kinds.has('overlapping-monsters') || kinds.has('border-monsters');
  if (wantsMonsters && kinds.has('no-monsters')) {
    throw new Refusal('A jigsaw cannot both have monsters and have none. Drop one of the kinds.');
  }
}
