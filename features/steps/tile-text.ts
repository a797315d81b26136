import { Given, Then } from '@cucumber/cucumber';
import type { Tile } from '../../src/jigsaw/vocabulary';
import { expectPicture, expectRefusal, expectSame, fail } from '../support/expect';
import { expectIds, JigsawText, outcomeOf } from '../support/jigsaw/text-world';
import { showPlace } from '../support/places';
import { listOf } from '../support/shapes';
import { idsOf, rowsOf } from '../support/tile-box';

export type { JigsawText };

function write(world: JigsawText, text: string) {
  world.jigsawText = text;
  world.tilesRead = undefined;
}

const placeOfRefusal = (world: JigsawText) => expectRefusal(outcomeOf(world)).place;

function tileRead(world: JigsawText, id: number): Tile {
  const found = listOf(outcomeOf(world)());
  const ids = idsOf(found);
  return (
    found[ids.indexOf(id)] ?? fail(`a tile with the id ${id}`, `the ids ${JSON.stringify(ids)}`)
  );
}

Given('the jigsaw text:', function (this: JigsawText, text: string) {
  write(this, text);
});

Given(
  'the jigsaw text of a blank tile {int} with a side of {int}',
  function (this: JigsawText, id: number, side: number) {
    write(this, `Tile ${id}:\n${`${'.'.repeat(side)}\n`.repeat(side)}`);
  },
);

Then('tile {int} is read as:', function (this: JigsawText, id: number, drawing: string) {
  expectPicture(rowsOf(tileRead(this, id).pixels), drawing.split('\n'));
});

Then(
  'tile {int} is read with a side of {int}',
  function (this: JigsawText, id: number, side: number) {
    const rows = rowsOf(tileRead(this, id).pixels);
    expectSame(
      [rows[0]?.length ?? 0, rows.length],
      [side, side],
      ([w, h]) => `${w} wide, ${h} high`,
    );
  },
);

Then('the jigsaw text is refused', function (this: JigsawText) {
  placeOfRefusal(this);
});

Then('the jigsaw text is refused at line {int}', function (this: JigsawText, line: number) {
  expectLineBetween(this, line, line);
});

Then(
  'the jigsaw text is refused at line {int}, column {int}',
  function (this: JigsawText, line: number, column: number) {
    expectSame(showPlace(placeOfRefusal(this)), showPlace({ line, column }), String);
  },
);

Then(
  'the jigsaw text is refused at a line from {int} to {int}',
  function (this: JigsawText, first: number, last: number) {
    expectLineBetween(this, first, last);
  },
);

function expectLineBetween(world: JigsawText, first: number, last: number) {
  const line = placeOfRefusal(world)?.line;
  if (line !== undefined && line >= first && line <= last) return;
  fail(
    first === last ? `an error at line ${first}` : `an error at a line from ${first} to ${last}`,
    line === undefined ? 'an error with no place' : `an error at line ${line}`,
  );
}

// This wording is kept for released scenarios.

Then('reading it gives the tile(s) {ids}', expectIds);
