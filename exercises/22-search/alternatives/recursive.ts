// Plain recursion, with no index: every tile in every place of every shape, mirror images and all.

import { Grid } from '../grid/grid';
import { InputError } from '../grid/input-error';
import { cornerProduct } from './corners';
import { orientationsOf } from './edges';
import { joinImage } from './image';
import { roughness } from './monsters';
import { Arrangement, cornersOf, EdgeIndex, OrientedTile, Tile } from './vocabulary';

export function findArrangements(
  tiles: readonly Tile[],
  index: EdgeIndex,
  budget: number,
): Iterable<Arrangement> {
  const found: Arrangement[] = [];
  let spent = 0;
  const extend = (width: number, laid: OrientedTile[], rest: OrientedTile[][]): void => {
    if (rest.length === 0)
      found.push(new Grid(width, laid.length / width, (x, y) => laid[y * width + x]));
    const above = laid.at(-width);
    const left = laid.length % width > 0 ? laid.at(-1) : undefined;
    for (const ways of rest) {
      if (++spent > budget) throw new InputError('Out of budget.');
      for (const way of ways) {
        if (above && above.edges.bottom !== way.edges.top) continue;
        if (left && left.edges.right !== way.edges.left) continue;
        extend(
          width,
          [...laid, way],
          rest.filter((other) => other !== ways),
        );
      }
    }
  };
  for (let width = 2; width <= tiles.length / 2; width++) {
    if (tiles.length % width === 0) extend(width, [], tiles.map(orientationsOf));
  }
  return found;
}

export function agreedArrangement(arrangements: Iterable<Arrangement>): Arrangement | undefined {
  const all = [...arrangements];
  const products = new Set(all.map((one) => cornerProduct(cornersOf(one))));
  const roughnesses = new Set(all.map((one) => roughness(joinImage(one))));
  if (products.size > 1 || roughnesses.size > 1) throw new InputError('No single answer.');
  return all.at(-1);
}
