import { DataTable, Given, Then, When } from '@cucumber/cucumber';
import type { Edges, OrientedTile } from '../../../src/jigsaw/vocabulary';
import { expectSame } from '../../support/expect';
import { edges } from '../../support/jigsaw';
import { expectEdges } from '../../support/jigsaw/edge-tables';
import { imageOf, ImageWorld } from '../../support/jigsaw/image-world';
import { expectAllWays, expectSomeWays, turnEveryWay } from '../../support/jigsaw/ways';
import { TileBox, tileOf } from '../../support/tile-box';
import { needs, WorldOf } from '../../support/world';

type HashWorld = WorldOf<{
  edge: string;
  knownEdge: { hash: number; length: number };
  hash: number;
}>;
type EdgesWorld = TileBox<{ edgeHashes: Edges; ways: readonly OrientedTile[] }>;

const waysOf = (world: EdgesWorld) => needs(world, 'ways', 'When tile … is turned every way');

Given('the edge {string}', function (this: HashWorld, edge: string) {
  this.edge = edge;
});

Given(
  'an edge of {int} pixel(s) with the hash {int}',
  function (this: HashWorld, length: number, hash: number) {
    this.knownEdge = { hash, length };
  },
);

When('the edge is hashed', function (this: HashWorld) {
  this.hash = edges.edgeHash([...needs(this, 'edge', 'Given the edge "…"')]);
});

When('the hash is reversed', function (this: HashWorld) {
  const { hash, length } = needs(this, 'knownEdge', 'Given an edge of … pixels with the hash …');
  this.hash = edges.reverseHash(hash, length);
});

When('the edges of tile {int} are hashed', function (this: EdgesWorld, id: number) {
  this.edgeHashes = edges.edgesOf(tileOf(this, id).pixels);
});

When('the edges of the image are hashed', function (this: EdgesWorld & ImageWorld) {
  this.edgeHashes = edges.edgesOf(imageOf(this));
});

When('tile {int} is turned every way', function (this: EdgesWorld, id: number) {
  this.ways = turnEveryWay(this, id);
});

Then('the hash is {int}', function (this: HashWorld, hash: number) {
  expectSame(needs(this, 'hash', 'When the edge is hashed', 'When the hash is reversed'), hash);
});

Then('the hashes are:', function (this: EdgesWorld, table: DataTable) {
  expectEdges(needs(this, 'edgeHashes', 'When the edges of tile … are hashed'), table.hashes()[0]);
});

Then('its ways to lie include:', function (this: EdgesWorld, table: DataTable) {
  expectSomeWays(waysOf(this), table);
});

Then('its eight ways to lie are:', function (this: EdgesWorld, table: DataTable) {
  expectAllWays(waysOf(this), table);
});
