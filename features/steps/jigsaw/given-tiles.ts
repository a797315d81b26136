import { DataTable, Given } from '@cucumber/cucumber';
import { expectSame } from '../../support/expect';
import { fillBox, tilesOf } from '../../support/jigsaw/box';
import { copyUntil } from '../../support/jigsaw/copies';
import { bothReadings, expectEdges, SIDES } from '../../support/jigsaw/edge-tables';
import { workedTiles } from '../../support/jigsaw/worked-jigsaw';
import { readSequence } from '../../support/sequences';
import { lay, readDrawnTiles, TileBox, tileOf } from '../../support/tile-box';

Given(
  '{int} tile(s) that all look like this one:',
  function (this: TileBox, count: number, drawing: string) {
    fillBox(this, readDrawnTiles(drawing));
    copyUntil(this, this.tiles[0].id, count);
  },
);

// The next two show the worked jigsaw on the page, and check that what they show is true.

Given('the worked jigsaw, whose edges read:', function (this: TileBox, table: DataTable) {
  fillBox(this, workedTiles());
  for (const row of table.hashes()) {
    const { pixels } = tileOf(this, Number(row.tile));
    for (const side of SIDES) expectSame(row[side], bothReadings(pixels, side), String);
  }
});

Given(
  'the worked jigsaw, whose tiles can show these edges:',
  function (this: TileBox, table: DataTable) {
    fillBox(this, workedTiles());
    for (const row of table.hashes()) {
      const { edges } = lay(tileOf(this, Number(row.tile)), readSequence(row.orientation));
      expectEdges(edges, row, `tile ${row.tile} under ${row.orientation}: `);
    }
  },
);

Given(
  'an extra tile {int} that is a copy of tile {int}',
  function (this: TileBox, id: number, original: number) {
    fillBox(this, [...tilesOf(this), { id, pixels: tileOf(this, original).pixels }]);
  },
);
