import { GeneratedPuzzle, GenerateOptions } from '../../generated';
import { Random } from '../../random';
import { orient, Rows, times } from '../../rows';
import { readRequest, Request } from './kinds';
import { paintSea, Sea } from './sea';
import { drawSeams, Seams } from './seams';

export interface Piece {
  readonly id: number;
  readonly rows: Rows;
}

/** A jigsaw, with all that is known of it from the way in which it was built. */
export interface BuiltJigsaw extends Sea {
  /** The finished jigsaw, row by row, with every tile the right way round. */
  readonly layout: readonly (readonly Piece[])[];
  /** The tiles as the puzzle gives them: shuffled, turned and flipped. */
  readonly pieces: readonly Piece[];
  readonly cornerProduct: bigint;
}

/** Throws a `Refusal` if no jigsaw could be as `options` ask. */
export function buildJigsaw(options: GenerateOptions): BuiltJigsaw {
  const request = readRequest(options);
  const { width, height } = request;
  const random = new Random(options.seed);
  const seams = drawSeams(request, random);
  const sea = paintSea(request, random);
  const ids = chooseIds(request, random);
  const layout = times(height, (y) =>
    times(width, (x) => ({ id: ids[y * width + x], rows: cut(sea.image, seams, x, y) })),
  );
  const pieces = random
    .shuffled(layout.flat())
    .map(({ id, rows }) => ({ id, rows: orient(rows, random.between(0, 7)) }));
  return { ...sea, layout, pieces, cornerProduct: cornerProductOf(layout) };
}

export function cornerProductOf(layout: BuiltJigsaw['layout']): bigint {
  const ends = <T>(list: readonly T[]): T[] => [list[0], list[list.length - 1]];
  return ends(layout)
    .flatMap(ends)
    .map(({ id }) => BigInt(id))
    .reduce((a, b) => a * b);
}

export function generateJigsaw(options: GenerateOptions): GeneratedPuzzle {
  const { pieces, cornerProduct, roughness } = buildJigsaw(options);
  const text = writePieces(pieces);
  return { puzzle: 'jigsaw', text, part1: String(cornerProduct), part2: String(roughness) };
}

export function writePieces(pieces: readonly Piece[]): string {
  return pieces.map(({ id, rows }) => `Tile ${id}:\n${rows.join('\n')}\n`).join('\n');
}

/** Four digits while they last. Large ids are odd, so that rounding their product changes it. */
function chooseIds({ width, height, kinds }: Request, random: Random): number[] {
  const pool = Math.max(3000, width * height);
  const large = kinds.has('large-ids');
  return random.shuffled(times(pool, (n) => (large ? 100_001 + 2 * n : 1000 + n)));
}

/** The tile at (x, y): its share of the picture, framed by its four seams. */
function cut(image: Rows, { across, down }: Seams, x: number, y: number): Rows {
  const inner = across[y][x].pixels.length - 2;
  const middle = times(inner, (n) => {
    const share = image[y * inner + n].slice(x * inner, (x + 1) * inner);
    return down[y][x].pixels[n + 1] + share + down[y][x + 1].pixels[n + 1];
  });
  return [across[y][x].pixels, ...middle, across[y + 1][x].pixels];
}
