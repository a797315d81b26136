import { Given, Then } from '@cucumber/cucumber';
import { expectPicture, expectRefusal, expectSame, fail } from '../support/expect';
import { tiles } from '../support/jigsaw';
import { showPlace } from '../support/places';
import { idsOf, listOf, rowsOf } from '../support/tile-box';
import type { WorldOf } from '../support/world';

export type JigsawText = WorldOf<{ jigsawText: string }>;

function read(world: JigsawText, id: number) {
  const found = listOf(tiles.parseTiles(world.jigsawText));
  return found.find((tile) => tile.id === id) ?? fail(`a tile with the id ${id}`, 'none');
}

function placeOfRefusal(world: JigsawText) {
  return expectRefusal(() => tiles.parseTiles(world.jigsawText)).place;
}

Given('the jigsaw text:', function (this: JigsawText, text: string) {
  this.jigsawText = text;
});

Given(
  'the jigsaw text of a blank tile {int} with a side of {int}',
  function (this: JigsawText, id: number, side: number) {
    this.jigsawText = `Tile ${id}:\n${`${'.'.repeat(side)}\n`.repeat(side)}`;
  },
);

Then('reading it gives the tile(s) {ids}', function (this: JigsawText, ids: number[]) {
  expectSame(idsOf(tiles.parseTiles(this.jigsawText)), ids);
});

Then('tile {int} is read as:', function (this: JigsawText, id: number, drawing: string) {
  expectPicture(rowsOf(read(this, id).pixels), drawing.split('\n'));
});

Then(
  'tile {int} is read with a side of {int}',
  function (this: JigsawText, id: number, side: number) {
    const { width, height } = read(this, id).pixels;
    expectSame([width, height], [side, side], ([w, h]) => `${w} wide, ${h} high`);
  },
);

Then('the jigsaw text is refused', function (this: JigsawText) {
  placeOfRefusal(this);
});

Then('the jigsaw text is refused at line {int}', function (this: JigsawText, line: number) {
  expectSame(placeOfRefusal(this)?.line, line, (n) => `an error at line ${n}`);
});

Then(
  'the jigsaw text is refused at line {int}, column {int}',
  function (this: JigsawText, line: number, column: number) {
    expectSame(showPlace(placeOfRefusal(this)), `line ${line}, column ${column}`, String);
  },
);

Then(
  'the jigsaw text is refused at a line from {int} to {int}',
  function (this: JigsawText, first: number, last: number) {
    const line = placeOfRefusal(this)?.line;
    if (line !== undefined && line >= first && line <= last) return;
    const yours = line === undefined ? 'an error with no place' : `an error at line ${line}`;
    fail(`an error at a line from ${first} to ${last}`, yours);
  },
);
