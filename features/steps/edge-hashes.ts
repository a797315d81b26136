import { DataTable, Then } from '@cucumber/cucumber';
import type { Edges, OrientedTile, Sequence } from '../../src/jigsaw/vocabulary';
import { expectSame, expectSameMembers, fail } from '../support/expect';
import { edges, words } from '../support/jigsaw';
import { readSequence, showOrientation } from '../support/sequences';
import { lay, listOf, TileBox, tileOf } from '../support/tile-box';
import type { Easel } from './images';

const SIDES = ['top', 'right', 'bottom', 'left'] as const;

/** Compares the sides that the row has a column for. */
function expectEdges(yours: Edges | undefined, row: Record<string, string>, label = '') {
  const sides = SIDES.filter((side) => side in row);
  if (sides.length === 0) throw new Error(`The table needs a column: ${SIDES.join(', ')}`);
  const describe = (all?: Record<string, unknown>) =>
    label + sides.map((side) => `${side} ${all?.[side]}`).join(', ');
  expectSame(describe(yours), describe(row), String);
}

function expectWays(ways: readonly OrientedTile[], table: DataTable) {
  const yours = new Map(ways.map((way) => [showOrientation(way.orientation), way.edges]));
  for (const row of table.hashes()) {
    const name = showOrientation(readSequence(row.orientation));
    expectEdges(yours.get(name) ?? fail(name, 'no such orientation'), row, `${name}: `);
  }
}

const waysOf = (box: TileBox, id: number) => listOf(edges.orientationsOf(tileOf(box, id)));

Then('the edge {string} has the hash {int}', function (edge: string, hash: number) {
  expectSame(edges.edgeHash([...edge]), hash);
});

Then(
  'the hash {int} of an edge of {int} pixels reverses to {int}',
  function (hash: number, length: number, reversed: number) {
    expectSame(edges.reverseHash(hash, length), reversed);
  },
);

Then('tile {int} has the edges:', function (this: TileBox, id: number, table: DataTable) {
  expectEdges(edges.edgesOf(tileOf(this, id).pixels), table.hashes()[0]);
});

Then('the image has the edges:', function (this: Easel, table: DataTable) {
  expectEdges(edges.edgesOf(this.image), table.hashes()[0]);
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
    expectWays(waysOf(this, id), table);
  },
);

Then(
  'tile {int} can lie in these eight ways:',
  function (this: TileBox, id: number, table: DataTable) {
    const ways = waysOf(this, id);
    expectSameMembers(
      ways.map((way) => way.orientation),
      words.ORIENTATIONS,
      showOrientation,
    );
    expectWays(ways, table);
  },
);

Then(
  'every way in which tile {int} can lie holds that very tile',
  function (this: TileBox, id: number) {
    const ways = waysOf(this, id);
    expectSame(ways.length, 8, (count) => `${count} ways`);
    const changed = ways.find((way) => way.tile !== tileOf(this, id));
    if (!changed) return;
    fail(
      '`tile` must be the tile that you were given, unchanged',
      `a copy, or another tile, under ${showOrientation(changed.orientation)}`,
    );
  },
);
