import { DataTable, Given, Then, When } from '@cucumber/cucumber';
import {
  expectLayout,
  expectToFit,
  idsIn,
  readArrangement,
  showLaid,
} from '../support/arrangements';
import { expectPicture, expectRefusal, expectSame } from '../support/expect';
import { image } from '../support/jigsaw';
import {
  arrangementOf,
  assemble,
  assembleFrom,
  AssemblyWorld,
} from '../support/jigsaw/assembly-world';
import type { ImageWorld } from '../support/jigsaw/image-world';

Given('the tiles are laid like this:', function (this: AssemblyWorld, table: DataTable) {
  this.arrangement = readArrangement(this, table);
});

When('the tiles are joined with their borders', function (this: AssemblyWorld & ImageWorld) {
  this.image = image.joinWithBorders(arrangementOf(this));
});

When('the tiles are joined without their borders', function (this: AssemblyWorld & ImageWorld) {
  this.image = image.joinImage(arrangementOf(this));
});

Then('the tiles lie like this:', function (this: AssemblyWorld, table: DataTable) {
  const [yours, expected] = [arrangementOf(this), readArrangement(this, table)];
  expectPicture(idsIn(yours), idsIn(expected));
  for (const { x, y } of expected.points()) {
    expectSame(showLaid(yours.at(x, y)), showLaid(expected.at(x, y)), String);
  }
});

Then(
  'the tiles fit together like this, or turned, or mirrored:',
  function (this: AssemblyWorld, table: DataTable) {
    const ids = table.raw().map((row) => row.map(Number));
    expectLayout(arrangementOf(this), ids);
    expectToFit(arrangementOf(this));
  },
);

// These wordings are kept for released scenarios.

When('the jigsaw is assembled from tile {int} under {sequence}', assembleFrom);

When('the jigsaw is assembled', assemble);

Then('the jigsaw cannot be assembled', function (this: AssemblyWorld) {
  assemble.call(this);
  expectRefusal(this.assembled);
});
