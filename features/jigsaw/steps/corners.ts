import { Then } from '@cucumber/cucumber';
import { expect } from 'expect';
import { Grid } from '../../../src/grid/grid';
import {
  cornerProduct,
  findCorners,
  isOuterEdge,
  outerEdges,
  roleOf,
} from '../../../src/jigsaw/corners';
import { indexEdges } from '../../../src/jigsaw/matching';
import type { KataWorld } from '../../support/world';
import { tileOf } from './box';
import { showIds, showSorted } from './words';

Then('tile {int} is a/an {word} tile', function (this: KataWorld, id: number, role: string) {
  expect(roleOf(tileOf(this.tiles, id), indexEdges(this.tiles))).toBe(role);
});

Then('tile {int} has no role', function (this: KataWorld, id: number) {
  expect(roleOf(tileOf(this.tiles, id), indexEdges(this.tiles))).toBe(undefined);
});

Then('the corner tiles are {ids}', function (this: KataWorld, ids: number[]) {
  expect(showIds(findCorners(this.tiles, indexEdges(this.tiles)))).toBe(showSorted(ids));
});

Then('the hash {int} is an outer edge', function (this: KataWorld, hash: number) {
  expect(isOuterEdge(hash, indexEdges(this.tiles))).toBe(true);
});

Then('the hash {int} is not an outer edge', function (this: KataWorld, hash: number) {
  expect(isOuterEdge(hash, indexEdges(this.tiles))).toBe(false);
});

Then(
  'the outer edges of tile {int} are {hashes}',
  function (this: KataWorld, id: number, hashes: number[]) {
    const outer = outerEdges(tileOf(this.tiles, id), indexEdges(this.tiles));
    expect(showSorted(outer)).toBe(showSorted(hashes));
  },
);

Then('tile {int} has no outer edges', function (this: KataWorld, id: number) {
  expect(showSorted(outerEdges(tileOf(this.tiles, id), indexEdges(this.tiles)))).toBe('none');
});

Then(
  'corner tiles with the ids {ids} have the product {biginteger}',
  function (ids: number[], product: bigint) {
    const pixels = Grid.fromRows(['...', '...', '...']);
    expect(cornerProduct(ids.map((id) => ({ id, pixels })))).toBe(product);
  },
);

Then('the corner tiles have the product {biginteger}', function (this: KataWorld, product: bigint) {
  expect(cornerProduct(findCorners(this.tiles, indexEdges(this.tiles)))).toBe(product);
});
