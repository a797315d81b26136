import { DataTable, Then } from '@cucumber/cucumber';
import type { Edges, Sequence } from '../../src/jigsaw/vocabulary';
import { expectSame, fail } from '../support/expect';
import { edges } from '../support/jigsaw';
import { expectEdges } from '../support/jigsaw/edge-tables';
import { imageOf, ImageWorld } from '../support/jigsaw/image-world';
import { expectAllWays, expectSomeWays, turnEveryWay } from '../support/jigsaw/ways';
import { showOrientation } from '../support/sequences';
import { lay, TileBox, tileOf } from '../support/tile-box';

// These wordings are kept for released scenarios.

Then('the edge {string} has the hash {int}', function (edge: string, hash: number) {
  expectSame(edges.edgeHash([...edge]), hash);
});

Then(
  'the hash {int} of an edge of {int} pixel(s) reverses to {int}',
  function (hash: number, length: number, reversed: number) {
    expectSame(edges.reverseHash(hash, length), reversed);
  },
);

Then('tile {int} has the edges:', function (this: TileBox, id: number, table: DataTable) {
  expectEdges(edges.edgesOf(tileOf(this, id).pixels), table.hashes()[0]);
});

Then('the image has the edges:', function (this: ImageWorld, table: DataTable) {
  expectEdges(edges.edgesOf(imageOf(this)), table.hashes()[0]);
});

Then(
  'tile {int} under {sequence} has the {word} edge {int}',
  function (this: TileBox, id: number, sequence: Sequence, side: keyof Edges, hash: number) {
    expectSame(lay(tileOf(this, id), sequence).edges[side], hash);
  },
);

Then(
  'the ways in which tile {int} can lie include:',
  function (this: TileBox, id: number, table: DataTable) {
    expectSomeWays(turnEveryWay(this, id), table);
  },
);

Then(
  'tile {int} can lie in these eight ways:',
  function (this: TileBox, id: number, table: DataTable) {
    expectAllWays(turnEveryWay(this, id), table);
  },
);

Then(
  'every way in which tile {int} can lie holds that very tile',
  function (this: TileBox, id: number) {
    const ways = turnEveryWay(this, id);
    expectSame(ways.length, 8, (count) => `${count} ways`);
    const changed = ways.find((way) => way.tile !== tileOf(this, id));
    if (!changed) return;
    fail(
      '`tile` must be the tile that you were given, unchanged',
      `a copy, or another tile, under ${showOrientation(changed.orientation)}`,
    );
  },
);
