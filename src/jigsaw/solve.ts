// The whole jigsaw, from the exercises' parts. This file is given: no exercise changes it.

import { InputError } from '../grid/input-error';
import { assemble } from './assembly';
import { cornerProduct, isOuterEdge } from './corners';
import { joinImage } from './image';
import { indexEdges, possibleHashes } from './matching';
import { roughness } from './monsters';
import { agreedArrangement, findArrangements } from './search';
import { parseTiles } from './tiles';
import { Arrangement, cornersOf, EdgeIndex, JigsawAnswers, Tile } from './vocabulary';

export const MAX_TILES = 10_000;

/** How often the search may try a tile in a place. */
export const SEARCH_BUDGET = 2_000_000;

/** How many pixels may be scanned to compare the arrangements that the search finds. */
export const COMPARISON_BUDGET = 20_000_000;

/** Both answers. Throws an `InputError` if the text is not a jigsaw with one pair of answers. */
export function solveJigsaw(text: string): JigsawAnswers {
  const arrangement = arrange(parseTiles(text));
  const corners = cornersOf(arrangement);
  return {
    cornerProduct: cornerProduct(corners),
    roughness: roughness(joinImage(arrangement)),
  };
}

/** The finished jigsaw: by exercises 17 to 19 if they are sure of it, and otherwise by search. */
export function arrange(tiles: readonly Tile[]): Arrangement {
  if (tiles.length > MAX_TILES) {
    throw new InputError(`There are ${tiles.length} tiles; the most is ${MAX_TILES}.`);
  }
  const index = indexEdges(tiles);
  return assembleIfCertain(tiles, index) ?? search(tiles, index) ?? refuse(tiles, index);
}

function assembleIfCertain(tiles: readonly Tile[], index: EdgeIndex): Arrangement | undefined {
  if (crowdAtOneEdge(index)) return undefined;
  try {
    const arrangement = assemble(tiles, index);
    return edgesAllDiffer(arrangement, index) ? arrangement : undefined;
  } catch (error) {
    // This refusal is not final: edges that match by chance can mislead `assemble`.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function search(tiles: readonly Tile[], index: EdgeIndex): Arrangement | undefined {
  return agreedArrangement(limited(findArrangements(tiles, index, SEARCH_BUDGET), tiles));
}

/** The tiles make no rectangle. Says why, as exactly as it can. */
function refuse(tiles: readonly Tile[], index: EdgeIndex): never {
  const stray = tiles.find((tile) => isStray(tile, index));
  if (stray && tiles.length > 1) {
    throw new InputError(`Tile ${stray.id} is a stray: it shares an edge with no other tile.`);
  }
  const reason = `The ${tiles.length} tiles make no rectangle of at least 2×2: one may be missing, or a stray.`;
  const crowd = crowdAtOneEdge(index)?.map(({ id }) => id);
  if (crowd) {
    throw new InputError(`${reason} Tiles ${crowd[0]}, ${crowd[1]} and ${crowd[2]} share an edge.`);
  }
  // Now the refusal of `assemble` is final, and it names the place where a tile is missing.
  assemble(tiles, index);
  throw new InputError(reason);
}

/** Three or more tiles that can show the same edge, if there are any. */
function crowdAtOneEdge(index: EdgeIndex): readonly Tile[] | undefined {
  return [...index.values()].find((owners) => owners.length > 2);
}

function isStray(tile: Tile, index: EdgeIndex): boolean {
  return possibleHashes(tile).every((hash) => isOuterEdge(hash, index));
}

/**
 * Whether each line of the jigsaw's grid, inside or outside, has two hashes of its own: forwards
 * and backwards. Then every join is forced, and there can be no other arrangement.
 */
function edgesAllDiffer({ width, height }: Arrangement, index: EdgeIndex): boolean {
  return index.size === 2 * (width * (height + 1) + height * (width + 1));
}

function* limited(found: Iterable<Arrangement>, tiles: readonly Tile[]): Generator<Arrangement> {
  let pixels = 0;
  for (const arrangement of found) {
    pixels += tiles.length * (tiles[0].pixels.width - 2) ** 2;
    if (pixels > COMPARISON_BUDGET) {
      throw new InputError(
        'The search spent its budget: there are too many arrangements to compare.',
      );
    }
    yield arrangement;
  }
}
