import { Given } from '@cucumber/cucumber';
import { expectSame } from '../support/expect';
import { fillBox, tilesOf } from '../support/jigsaw/box';
import { copyUntil } from '../support/jigsaw/copies';
import { workedTiles } from '../support/jigsaw/worked-jigsaw';
import { readDrawnTiles, TileBox, tileOf, writeTiles } from '../support/tile-box';

Given('the tile(s):', function (this: TileBox, drawing: string) {
  fillBox(this, readDrawnTiles(drawing));
});

Given('the worked jigsaw', function (this: TileBox) {
  fillBox(this, workedTiles());
});

Given('the worked jigsaw, whose tiles are:', function (this: TileBox, drawing: string) {
  fillBox(this, readDrawnTiles(drawing));
  expectSame(writeTiles(this.tiles), writeTiles(workedTiles()), String);
});

Given('the extra tile(s):', function (this: TileBox, drawing: string) {
  fillBox(this, [...tilesOf(this), ...readDrawnTiles(drawing)]);
});

Given('the jigsaw has lost the tile(s) {ids}', function (this: TileBox, ids: number[]) {
  const lost = ids.map((id) => tileOf(this, id));
  fillBox(
    this,
    tilesOf(this).filter((tile) => !lost.includes(tile)),
  );
});

// This wording is kept for released scenarios.

Given(
  'tile {int} is copied until there are {int} tile(s)',
  function (this: TileBox, id: number, count: number) {
    copyUntil(this, id, count);
  },
);
