import { DataTable, Then } from '@cucumber/cucumber';
import { expect } from 'expect';
import { edgeHash, edgesOf, orientationsOf, reverseHash } from '../../../src/jigsaw/edges';
import type { KataWorld } from '../../support/world';
import { tileOf } from './box';
import { expectEdges, expectWays, expectWaysToInclude } from './expectations';

Then('the edge {string} has the hash {int}', function (edge: string, hash: number) {
  expect(edgeHash([...edge])).toBe(hash);
});

Then(
  'the hash {int} of an edge of {int} pixel(s) reverses to {int}',
  function (hash: number, length: number, reversed: number) {
    expect(reverseHash(hash, length)).toBe(reversed);
  },
);

Then('tile {int} has the edges:', function (this: KataWorld, id: number, table: DataTable) {
  expectEdges(edgesOf(tileOf(this.tiles, id).pixels), table.hashes()[0]);
});

Then('the image has the edges:', function (this: KataWorld, table: DataTable) {
  expectEdges(edgesOf(this.image), table.hashes()[0]);
});

Then(
  'the ways in which tile {int} can lie include:',
  function (this: KataWorld, id: number, table: DataTable) {
    expectWaysToInclude(orientationsOf(tileOf(this.tiles, id)), table);
  },
);

Then(
  'tile {int} can lie in these eight ways:',
  function (this: KataWorld, id: number, table: DataTable) {
    expectWays(orientationsOf(tileOf(this.tiles, id)), table);
  },
);

Then(
  'every way in which tile {int} can lie holds that very tile',
  function (this: KataWorld, id: number) {
    const tile = tileOf(this.tiles, id);
    const holding = orientationsOf(tile).filter((way) => way.tile === tile);
    expect(`${holding.length} ways that hold it`).toBe('8 ways that hold it');
  },
);
