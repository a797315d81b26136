import { DataTable, Given } from '@cucumber/cucumber';
import { expect } from 'expect';
import { range } from '../../../src/grid/grid';
import { edgesOf, reverseHash } from '../../../src/jigsaw/edges';
import type { KataWorld } from '../../support/world';
import { lay, tileOf } from './box';
import { expectEdges, SIDES } from './expectations';
import { readSequence, readTiles, workedTiles } from './words';

Given('the tile(s):', function (this: KataWorld, drawing: string) {
  this.tiles = readTiles(drawing);
});

Given('the extra tile(s):', function (this: KataWorld, drawing: string) {
  this.tiles = [...this.tiles, ...readTiles(drawing)];
});

Given(
  'an extra tile {int} that is a copy of tile {int}',
  function (this: KataWorld, id: number, original: number) {
    this.tiles = [...this.tiles, { id, pixels: tileOf(this.tiles, original).pixels }];
  },
);

Given(
  'tile {int} is copied until there are {int} tile(s)',
  function (this: KataWorld, id: number, count: number) {
    const { pixels } = tileOf(this.tiles, id);
    const nextId = Math.max(...this.tiles.map((tile) => tile.id)) + 1;
    const copies = range(count - this.tiles.length).map((n) => ({ id: nextId + n, pixels }));
    this.tiles = [...this.tiles, ...copies];
  },
);

Given('the jigsaw has lost the tile(s) {ids}', function (this: KataWorld, ids: number[]) {
  const lost = ids.map((id) => tileOf(this.tiles, id));
  this.tiles = this.tiles.filter((tile) => !lost.includes(tile));
});

Given('the worked jigsaw', function (this: KataWorld) {
  this.tiles = workedTiles();
});

// The next two show the worked jigsaw on the page, and check that what they show is true.

Given('the worked jigsaw, whose edges read:', function (this: KataWorld, table: DataTable) {
  this.tiles = workedTiles();
  for (const row of table.hashes()) {
    const { pixels } = tileOf(this.tiles, Number(row.tile));
    for (const side of SIDES) {
      const hash = edgesOf(pixels)[side];
      expect(`${hash} or ${reverseHash(hash, pixels.width)}`).toBe(row[side]);
    }
  }
});

Given(
  'the worked jigsaw, whose tiles can show these edges:',
  function (this: KataWorld, table: DataTable) {
    this.tiles = workedTiles();
    for (const row of table.hashes()) {
      const { edges } = lay(tileOf(this.tiles, Number(row.tile)), readSequence(row.orientation));
      expectEdges(edges, row, `tile ${row.tile} under ${row.orientation}: `);
    }
  },
);
