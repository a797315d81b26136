import { DataTable, Then } from '@cucumber/cucumber';
import type { Edges, Sequence } from '../../src/jigsaw/vocabulary';
import { expectSame, expectSameMembers } from '../support/expect';
import { edges } from '../support/jigsaw';
import { readSequence, showOrientation } from '../support/sequences';
import { idsOf, lay, listOf, TileBox, tileOf } from '../support/tile-box';

const SIDES = ['top', 'right', 'bottom', 'left'] as const;

const showEdges = (all: Edges) => SIDES.map((side) => `${side} ${all?.[side]}`).join(', ');

function readEdges(row: Record<string, string>): Edges {
  const [top, right, bottom, left] = SIDES.map((side) => Number(row[side]));
  return { top, right, bottom, left };
}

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
  const yours = edges.edgesOf(tileOf(this, id).pixels);
  expectSame(showEdges(yours), showEdges(readEdges(table.hashes()[0])), String);
});

Then(
  'tile {int} under {sequence} has the {word} edge {int}',
  function (this: TileBox, id: number, sequence: Sequence, side: keyof Edges, hash: number) {
    expectSame(lay(tileOf(this, id), sequence).edges[side], hash);
  },
);

Then('tile {int} can lie in these ways:', function (this: TileBox, id: number, table: DataTable) {
  const ways = listOf(edges.orientationsOf(tileOf(this, id)));
  const yours = new Map(ways.map((way) => [showOrientation(way.orientation), way.edges]));
  const rows = table.hashes().map((row) => ({ row, way: readSequence(row.orientation) }));
  expectSameMembers(
    ways.map((way) => way.orientation),
    rows.map(({ way }) => way),
    showOrientation,
  );
  expectSameMembers(new Set(idsOf(ways.map((way) => way.tile))), [id]);
  for (const { row, way } of rows) {
    const name = showOrientation(way);
    const describe = (all?: Edges) => `${name}: ${all && showEdges(all)}`;
    expectSame(describe(yours.get(name)), describe(readEdges(row)), String);
  }
});
