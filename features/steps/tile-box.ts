import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Given } from '@cucumber/cucumber';
import { expectSame } from '../support/expect';
import { readDrawnTiles, TileBox, tileOf, writeTiles } from '../support/tile-box';

const WORKED = join(__dirname, '..', 'jigsaw', 'worked-jigsaw.txt');

const workedTiles = () => readDrawnTiles(readFileSync(WORKED, 'utf8'));

Given('the tile(s):', function (this: TileBox, drawing: string) {
  this.tiles = readDrawnTiles(drawing);
});

Given('the worked jigsaw', function (this: TileBox) {
  this.tiles = workedTiles();
});

Given('the worked jigsaw, whose tiles are:', function (this: TileBox, drawing: string) {
  this.tiles = readDrawnTiles(drawing);
  expectSame(writeTiles(this.tiles), writeTiles(workedTiles()), String);
});

Given('the extra tile(s):', function (this: TileBox, drawing: string) {
  this.tiles.push(...readDrawnTiles(drawing));
});

Given('the jigsaw has lost the tile(s) {ids}', function (this: TileBox, ids: number[]) {
  const lost = ids.map((id) => tileOf(this, id));
  this.tiles = this.tiles.filter((tile) => !lost.includes(tile));
});

Given(
  'tile {int} is copied until there are {int} tiles',
  function (this: TileBox, id: number, count: number) {
    const { pixels } = tileOf(this, id);
    let next = Math.max(...this.tiles.map((tile) => tile.id));
    while (this.tiles.length < count) this.tiles.push({ id: ++next, pixels });
  },
);
