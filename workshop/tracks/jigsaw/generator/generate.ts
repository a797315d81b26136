import { GeneratedPuzzle, GenerateOptions } from '../../generated';
import { Random } from '../../random';
import { readRequest, Request } from './kinds';
import { orient, Rows, times } from './pixels';
import { paintSea } from './sea';
import { drawSeams, Seams } from './seams';

export { JIGSAW_KINDS } from './kinds';

export interface Piece {
  readonly id: number;
  readonly rows: Rows;
}

/** A jigsaw, with all that is known of it from the way in which it was built. */
export interface BuiltJigsaw {
  /** The finished jigsaw, row by row, with every tile the right way round. */
  readonly layout: readonly (readonly Piece[])[];
  /** The picture on the finished jigsaw, without the tiles' borders. */
  readonly image: Rows;
  /** The tiles as the puzzle gives them: shuffled, turned and flipped. */
  readonly pieces: readonly Piece[];
  readonly cornerProduct: bigint;
  readonly roughness: number;
  readonly hasMonsterAtEdge: boolean;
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
    times(width, (x) => ({ id: ids[y * width + x], rows: cut(sea.rows, seams, x, y) })),
  );
  const corners = [0, height - 1].flatMap((y) => [layout[y][0], layout[y][width - 1]]);
  return {
    layout,
    image: sea.rows,
    pieces: random
      .shuffled(layout.flat())
      .map(({ id, rows }) => ({ id, rows: orient(rows, random.between(0, 7)) })),
    cornerProduct: corners.map(({ id }) => BigInt(id)).reduce((a, b) => a * b),
    roughness: sea.roughness,
    hasMonsterAtEdge: sea.hasMonsterAtEdge,
  };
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
  const inner = across[y][x].length - 2;
  const middle = times(inner, (n) => {
    const share = image[y * inner + n].slice(x * inner, (x + 1) * inner);
    return down[y][x][n + 1] + share + down[y][x + 1][n + 1];
  });
  return [across[y][x], ...middle, across[y + 1][x]];
}
