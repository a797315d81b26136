import { DataTable, Given, Then, When } from '@cucumber/cucumber';
import type { Arrangement, Sequence } from '../../src/jigsaw/vocabulary';
import {
  expectLayout,
  expectToFit,
  idsIn,
  readArrangement,
  showLaid,
} from '../support/arrangements';
import { expectPicture, expectRefusal, expectSame } from '../support/expect';
import { assembly, image } from '../support/jigsaw';
import { indexOf, lay, TileBox, tileOf } from '../support/tile-box';
import type { Easel } from './images';

type Table = TileBox<{ arrangement: Arrangement }>;

Given('the tiles are laid like this:', function (this: Table, table: DataTable) {
  this.arrangement = readArrangement(this, table);
});

When(
  'the jigsaw is assembled from tile {int} under {sequence}',
  function (this: Table, id: number, sequence: Sequence) {
    const [corner, index] = [lay(tileOf(this, id), sequence), indexOf(this)];
    this.arrangement = assembly.assembleFrom(corner, this.tiles, index);
  },
);

When('the jigsaw is assembled', function (this: Table) {
  const index = indexOf(this);
  this.arrangement = assembly.assemble(this.tiles, index);
});

When('the tiles are joined with their borders', function (this: Table & Easel) {
  this.image = image.joinWithBorders(this.arrangement);
});

When('the tiles are joined without their borders', function (this: Table & Easel) {
  this.image = image.joinImage(this.arrangement);
});

Then('the tiles lie like this:', function (this: Table, table: DataTable) {
  const expected = readArrangement(this, table);
  expectPicture(idsIn(this.arrangement), idsIn(expected));
  for (const { x, y } of expected.points()) {
    expectSame(showLaid(this.arrangement.at(x, y)), showLaid(expected.at(x, y)), String);
  }
});

Then(
  'the tiles fit together like this, or turned, or mirrored:',
  function (this: Table, table: DataTable) {
    expectLayout(
      this.arrangement,
      table.raw().map((row) => row.map(Number)),
    );
    expectToFit(this.arrangement);
  },
);

Then('the jigsaw cannot be assembled', function (this: Table) {
  const index = indexOf(this);
  expectRefusal(() => assembly.assemble(this.tiles, index));
});
