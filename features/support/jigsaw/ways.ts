import { DataTable } from '@cucumber/cucumber';
import type { OrientedTile } from '../../../src/jigsaw/vocabulary';
import { expectSameMembers, fail } from '../expect';
import { edges, words } from '../jigsaw';
import { readSequence, showOrientation } from '../sequences';
import { TileBox, tileOf } from '../tile-box';
import { orientedTiles } from './box';
import { expectEdges } from './edge-tables';

export const turnEveryWay = (box: TileBox, id: number) =>
  orientedTiles(edges.orientationsOf(tileOf(box, id)));

export function expectSomeWays(ways: readonly OrientedTile[], table: DataTable) {
  const yours = new Map(ways.map((way) => [showOrientation(way.orientation), way]));
  for (const row of table.hashes()) {
    const name = showOrientation(readSequence(row.orientation));
    const way =
      yours.get(name) ?? fail(`a way under ${name}`, [...yours.keys()].join(', ') || 'none');
    expectEdges(way.edges, row, `${name}: `);
  }
}

export function expectAllWays(ways: readonly OrientedTile[], table: DataTable) {
  const orientations = ways.map((way) => way.orientation);
  expectSameMembers(orientations, words.ORIENTATIONS, showOrientation);
  expectSomeWays(ways, table);
}
