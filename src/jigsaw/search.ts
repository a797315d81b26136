// When edges are equal by chance, a tile that fits may still be wrong. So keep, for every place,
// the options not tried yet, and when they run out, take the last tile back. The options are on a
// stack of our own, because 10,000 nested calls would overflow JavaScript's.

import { Grid } from '../grid/grid';
import { InputError } from '../grid/input-error';
import { cornerProduct } from './corners';
import { orientationsOf } from './edges';
import { joinImage } from './image';
import { fitSideBySide, fitStacked } from './matching';
import { roughness } from './monsters';
import { placements } from './placement';
import { Arrangement, cornersOf, EdgeIndex, OrientedTile, Place, Tile } from './vocabulary';

type Options = (place: Place, used: ReadonlySet<Tile>) => OrientedTile[];

/**
 * Every way to lay all the tiles in a rectangle, at least 2×2, so that edges that touch are equal.
 * Edges on the outside may be anything. An arrangement that is only another one turned or mirrored
 * may be left in or out. An array will do, and so will a generator.
 *
 * Trying one tile in one place spends 1 of the `budget`. Throws an `InputError` when it runs out.
 */
export function findArrangements(
  tiles: readonly Tile[],
  index: EdgeIndex,
  budget: number,
): Iterable<Arrangement> {
  return fillEveryShape(tiles.length, optionsWithin(budget, tiles, index));
}

/**
 * Any one of `arrangements`, provided that they all have the same corner product and roughness;
 * `undefined` if there are none. Throws an `InputError` if two give different answers.
 */
export function agreedArrangement(arrangements: Iterable<Arrangement>): Arrangement | undefined {
  let first: { arrangement: Arrangement; answers: string } | undefined;
  for (const arrangement of arrangements) {
    const product = cornerProduct(cornersOf(arrangement));
    const answers = `${product} and ${roughness(joinImage(arrangement))}`;
    first ??= { arrangement, answers };
    if (answers !== first.answers) {
      throw new InputError(
        `The tiles have arrangements that give different answers: ${first.answers}, or ${answers}.`,
      );
    }
  }
  return first?.arrangement;
}

function* fillEveryShape(count: number, options: Options): Generator<Arrangement> {
  // A wide rectangle is a tall one mirrored, so the tall ones are enough.
  for (let width = 2; width * width <= count; width++) {
    if (count % width === 0) yield* fill(width, count / width, options);
  }
}

function* fill(width: number, height: number, options: Options): Generator<Arrangement> {
  const laid: OrientedTile[] = [];
  const used = new Set<Tile>();
  const untried = [options({}, used)];
  while (untried.length > 0) {
    const next = untried[untried.length - 1].pop();
    if (next) {
      laid.push(next);
      used.add(next.tile);
      const full = laid.length === width * height;
      if (full) yield inRows([...laid], width);
      untried.push(full ? [] : options(nextPlace(laid, width), used));
    } else {
      untried.pop();
      const last = laid.pop();
      if (last) used.delete(last.tile);
    }
  }
}

function inRows(laid: readonly OrientedTile[], width: number): Arrangement {
  return new Grid(width, laid.length / width, (x, y) => laid[y * width + x]);
}

function nextPlace(laid: readonly OrientedTile[], width: number): Place {
  return { above: laid.at(-width), left: laid.length % width > 0 ? laid.at(-1) : undefined };
}

function optionsWithin(budget: number, tiles: readonly Tile[], index: EdgeIndex): Options {
  const ways = new Map(tiles.map((tile) => [tile, orientationsOf(tile)]));
  // A tile with two outer edges side by side is a corner of every arrangement: start from it.
  const sureCorner = tiles.find((tile) => placements(tile, {}, index).length > 0);
  const starters = sureCorner ? [sureCorner] : tiles;
  let tries = 0;
  return ({ above, left }, used) => {
    const hash = left?.edges.right ?? above?.edges.bottom;
    const candidates = hash === undefined ? starters : (index.get(hash) ?? []);
    tries += candidates.length;
    if (tries > budget) {
      throw new InputError(
        `Too many edges are alike: the search spent its budget of ${budget} tries.`,
      );
    }
    return candidates
      .flatMap((tile) => (used.has(tile) ? [] : (ways.get(tile) ?? [])))
      .filter(({ edges }) => !above || fitStacked(above.edges, edges))
      .filter(({ edges }) => !left || fitSideBySide(left.edges, edges));
  };
}
