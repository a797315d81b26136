import { Given, Then } from '@cucumber/cucumber';
import { expect } from 'expect';
import { InputError, TextPlace } from '../../../src/grid/input-error';
import { parseTiles } from '../../../src/jigsaw/tiles';
import type { Image } from '../../../src/jigsaw/vocabulary';
import type { KataWorld } from '../../support/world';
import { expectRefusal } from './expectations';
import { showGrid } from './words';

Given('the jigsaw text:', function (this: KataWorld, text: string) {
  this.jigsawText = text;
});

Given(
  'the jigsaw text of a blank tile {int} with a side of {int}',
  function (this: KataWorld, id: number, side: number) {
    this.jigsawText = `Tile ${id}:\n` + `${'.'.repeat(side)}\n`.repeat(side);
  },
);

Then('reading it gives the tile(s) {ids}', function (this: KataWorld, ids: number[]) {
  expect(parseTiles(this.jigsawText).map((tile) => tile.id)).toEqual(ids);
});

Then('tile {int} is read as:', function (this: KataWorld, id: number, expected: string) {
  expect(showGrid(pixelsRead(this.jigsawText, id))).toBe(expected);
});

Then(
  'tile {int} is read with a side of {int}',
  function (this: KataWorld, id: number, side: number) {
    const { width, height } = pixelsRead(this.jigsawText, id);
    expect(`${width} wide, ${height} high`).toBe(`${side} wide, ${side} high`);
  },
);

Then('the jigsaw text is refused', function (this: KataWorld) {
  expectRefusal(() => parseTiles(this.jigsawText));
});

Then('the jigsaw text is refused at line {int}', function (this: KataWorld, line: number) {
  expect(showLine(placeOfRefusal(this.jigsawText))).toBe(`line ${line}`);
});

Then(
  'the jigsaw text is refused at line {int}, column {int}',
  function (this: KataWorld, line: number, column: number) {
    const place = placeOfRefusal(this.jigsawText);
    const yours = showLine(place) + (place?.column === undefined ? '' : `, column ${place.column}`);
    expect(yours).toBe(`line ${line}, column ${column}`);
  },
);

Then(
  'the jigsaw text is refused at a line from {int} to {int}',
  function (this: KataWorld, first: number, last: number) {
    const place = placeOfRefusal(this.jigsawText);
    const expected = `a line from ${first} to ${last}`;
    const isWithin = place && place.line >= first && place.line <= last;
    expect(isWithin ? expected : showLine(place)).toBe(expected);
  },
);

function pixelsRead(text: string, id: number): Image {
  const tiles = parseTiles(text);
  const ids = tiles.map((tile) => tile.id);
  expect(ids).toContain(id);
  return tiles[ids.indexOf(id)].pixels;
}

/** Expects a refusal, and gives the place that it names. */
function placeOfRefusal(text: string): TextPlace | undefined {
  expectRefusal(() => parseTiles(text));
  try {
    parseTiles(text);
  } catch (error) {
    if (error instanceof InputError) return error.place;
    throw error;
  }
}

function showLine(place: TextPlace | undefined): string {
  return place ? `line ${place.line}` : 'no place';
}
