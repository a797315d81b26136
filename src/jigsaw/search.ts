// When edges match by chance, a tile that fits may still be wrong. So backtrack: lay each tile that
// fits a place, go on from there, and take it back.

import { Grid } from '../grid/grid';
import { InputError } from '../grid/input-error';
import { cornerProduct } from './corners';
import { orientationsOf } from './edges';
import { joinImage } from './image';
import { fitSideBySide, fitStacked } from './matching';
import { roughness } from './monsters';
import { placements } from './placement';
import { Arrangement, cornersOf, EdgeIndex, OrientedTile, Place, Tile } from './vocabulary';

// The ways in which the tiles that are not used yet can lie in a place.
type Options = (place: Place, used: ReadonlySet<Tile>) => OrientedTile[];

type Spend = (tries: number) => void;

/**
 * Every way to lay all the tiles in a rectangle, at least 2×2, so that edges that touch are equal.
 * Edges on the outside may be anything. An arrangement that is only another one turned or mirrored
 * may be left in or out. An array will do, and so will a generator.
 *
 * A try is one tile in one place, however it is turned there. The whole search, over all shapes of
 * rectangle, may make `budget` tries, and throws an `InputError` if it needs more. `index` is the
 * index of `tiles`, and neither is changed.
 */
export function findArrangements(
  tiles: readonly Tile[],
  index: EdgeIndex,
  budget: number,
): Iterable<Arrangement> {
  return fillEveryShape(tiles.length, optionsAmong(tiles, index, spender(budget)));
}

/**
 * Any one of `arrangements`, provided that they all have the same corner product and roughness;
 * `undefined` if there are none. Throws an `InputError` if any two give different answers.
 * `arrangements` may be a generator, which can be read only once.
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
    if (count % width === 0) yield* fill(width, count, options);
  }
}

function* fill(width: number, count: number, options: Options): Generator<Arrangement> {
  const laid: OrientedTile[] = [];
  const used = new Set<Tile>();
  function* layEachOption(): Generator<void> {
    for (const option of options(nextPlace(laid, width), used)) {
      laid.push(option);
      used.add(option.tile);
      yield; // Here `backtrack` fills the places after this one.
      used.delete(option.tile);
      laid.pop();
    }
  }
  for (const depth of backtrack(layEachOption)) if (depth === count) yield inRows([...laid], width);
}

// Runs `moves` as if it called itself at each `yield`, and reports how deep each move is. Real
// recursion would overflow JavaScript's stack at 10,000 tiles, so the paused calls wait in a list.
function* backtrack(moves: () => Iterator<void>): Generator<number> {
  const calls = [moves()];
  while (calls.length > 0) {
    if (calls[calls.length - 1].next().done) {
      calls.pop();
    } else {
      yield calls.length;
      calls.push(moves());
    }
  }
}

function inRows(laid: readonly OrientedTile[], width: number): Arrangement {
  return new Grid(width, laid.length / width, (x, y) => laid[y * width + x]);
}

function nextPlace(laid: readonly OrientedTile[], width: number): Place {
  return { above: laid.at(-width), left: laid.length % width > 0 ? laid.at(-1) : undefined };
}

function optionsAmong(tiles: readonly Tile[], index: EdgeIndex, spend: Spend): Options {
  const ways = new Map(tiles.map((tile) => [tile, orientationsOf(tile)]));
  const starters = startersAmong(tiles, index);
  return (place, used) => {
    const hash = place.left?.edges.right ?? place.above?.edges.bottom;
    const candidates = hash === undefined ? starters : (index.get(hash) ?? []);
    spend(candidates.length);
    return candidates
      .filter((tile) => !used.has(tile))
      .flatMap((tile) => ways.get(tile)?.filter((way) => fits(way, place)) ?? []);
  };
}

// A tile with two outer edges side by side is a corner of every arrangement: start from it.
function startersAmong(tiles: readonly Tile[], index: EdgeIndex): readonly Tile[] {
  const sureCorner = tiles.find((tile) => placements(tile, {}, index).length > 0);
  return sureCorner ? [sureCorner] : tiles;
}

function fits({ edges }: OrientedTile, { above, left }: Place): boolean {
  return (!above || fitStacked(above.edges, edges)) && (!left || fitSideBySide(left.edges, edges));
}

function spender(budget: number): Spend {
  let spent = 0;
  return (tries) => {
    spent += tries;
    if (spent <= budget) return;
    throw new InputError(
      `Too many edges are alike: the search spent its budget of ${budget} tries.`,
    );
  };
}
