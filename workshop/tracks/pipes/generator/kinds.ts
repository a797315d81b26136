import { Refusal } from '../../../shared/refusal';
import { GenerateOptions, readKinds } from '../../generated';

export const PIPES_KINDS = {
  'start-on-border': 'S lies on the edge of the maze',
  'start-in-corner': 'S lies in a corner of the maze',
  decoys: 'junk points at S, so its neighbours do not settle which pipe it hides',
  rectangle: 'the maze is not square',
  roomy: 'the loop goes round wide rooms, and encloses much of the maze',
  packed: 'the loop winds through nearly every cell',
  'tiny-loop': 'the loop is four cells, and encloses nothing',
  'no-junk': 'ground lies wherever the loop, or a decoy, does not',
} as const;

type PipesKind = keyof typeof PIPES_KINDS;

/** A request that can be met. */
export interface MazeRequest {
  readonly width: number;
  readonly height: number;
  readonly kinds: ReadonlySet<PipesKind>;
}

const REAL_SIZE = 140;
const LARGEST = 2000;

const AT_ODDS: readonly (readonly [PipesKind, PipesKind, string])[] = [
  ['start-in-corner', 'decoys', 'both neighbours of a corner belong to the loop'],
  ['tiny-loop', 'roomy', 'a loop of four cells has no room in it'],
  ['tiny-loop', 'packed', 'a loop of four cells does not wind'],
  ['roomy', 'packed', 'a loop through nearly every cell leaves no rooms'],
];

/** Fills in the defaults, and refuses what no maze could be. */
export function readRequest(options: GenerateOptions): MazeRequest {
  const kinds = readKinds('maze', PIPES_KINDS, options.kinds);
  const width = options.size ?? REAL_SIZE;
  const height = options.height ?? (kinds.has('rectangle') ? Math.floor(width * 0.7) : width);
  const needy = (['decoys', 'roomy'] as const).find((kind) => kinds.has(kind));
  const least = needy ? 3 : 2;
  const fits = (side: number): boolean =>
    Number.isInteger(side) && side >= least && side <= LARGEST;
  if (!fits(width) || !fits(height)) {
    throw new Refusal(
      `A maze ${needy ? `of the kind "${needy}" ` : ''}cannot be ${width} wide and ${height} high. ` +
        `Choose whole numbers from ${least} to ${LARGEST}.`,
    );
  }
  for (const [one, other, reason] of AT_ODDS) {
    if (kinds.has(one) && kinds.has(other))
      throw new Refusal(`No maze is both "${one}" and "${other}": ${reason}. Leave one out.`);
  }
  if (kinds.has('rectangle') && width === height)
    throw new Refusal('A "rectangle" needs a height that differs from its size. Change one.');
  return { width, height, kinds };
}
