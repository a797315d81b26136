import { Then } from '@cucumber/cucumber';
import { expect } from 'expect';
import { edgesOf } from '../../../src/jigsaw/edges';
import {
  fitSideBySide,
  fitStacked,
  indexEdges,
  neighboursOf,
  possibleHashes,
} from '../../../src/jigsaw/matching';
import type { Edges } from '../../../src/jigsaw/vocabulary';
import type { KataWorld } from '../../support/world';
import { tileOf } from './box';
import { showIds, showSorted } from './words';

Then('tile {int} fits on the left of tile {int}', function (this: KataWorld, a: number, b: number) {
  expect(fitSideBySide(edges(this, a), edges(this, b))).toBe(true);
});

Then(
  'tile {int} does not fit on the left of tile {int}',
  function (this: KataWorld, a: number, b: number) {
    expect(fitSideBySide(edges(this, a), edges(this, b))).toBe(false);
  },
);

Then('tile {int} fits above tile {int}', function (this: KataWorld, a: number, b: number) {
  expect(fitStacked(edges(this, a), edges(this, b))).toBe(true);
});

Then('tile {int} does not fit above tile {int}', function (this: KataWorld, a: number, b: number) {
  expect(fitStacked(edges(this, a), edges(this, b))).toBe(false);
});

Then(
  'tile {int} can show the hash(es) {hashes}',
  function (this: KataWorld, id: number, hashes: number[]) {
    expect(showSorted(possibleHashes(tileOf(this.tiles, id)))).toBe(showSorted(hashes));
  },
);

Then(
  'the edge index lists the tile(s) {ids} under the hash {int}',
  function (this: KataWorld, ids: number[], hash: number) {
    expect(showIds(indexEdges(this.tiles).get(hash) ?? [])).toBe(showSorted(ids));
  },
);

Then(
  'tile {int} has the neighbour(s) {ids}',
  function (this: KataWorld, id: number, ids: number[]) {
    const neighbours = neighboursOf(tileOf(this.tiles, id), indexEdges(this.tiles));
    expect(showIds(neighbours)).toBe(showSorted(ids));
  },
);

Then('tile {int} has no neighbours', function (this: KataWorld, id: number) {
  expect(showIds(neighboursOf(tileOf(this.tiles, id), indexEdges(this.tiles)))).toBe('none');
});

function edges(world: KataWorld, id: number): Edges {
  return edgesOf(tileOf(world.tiles, id).pixels);
}
