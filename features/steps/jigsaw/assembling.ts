import { Then, When } from '@cucumber/cucumber';
import { expectRefusal, expectSame } from '../../support/expect';
import { grid } from '../../support/grid';
import {
  arrangementOf,
  assemble,
  assembleFrom,
  AssemblyWorld,
} from '../../support/jigsaw/assembly-world';
import { laidAt } from '../../support/jigsaw/laid-at';
import { needs } from '../../support/world';

When('the tiles are assembled from tile {int} under {sequence}', assembleFrom);

When('the tiles are assembled', assemble);

Then('tile {int} is at the top left', function (this: AssemblyWorld, id: number) {
  expectSame(laidAt(arrangementOf(this), 0, 0).tile.id, id, (is) => `tile ${is}`);
});

Then('the top row has the tiles {ids}', function (this: AssemblyWorld, ids: number[]) {
  const arrangement = arrangementOf(this);
  expectSame(
    grid.range(arrangement.width).map((x) => laidAt(arrangement, x, 0).tile.id),
    ids,
  );
});

Then('the first column has the tiles {ids}', function (this: AssemblyWorld, ids: number[]) {
  const arrangement = arrangementOf(this);
  expectSame(
    grid.range(arrangement.height).map((y) => laidAt(arrangement, 0, y).tile.id),
    ids,
  );
});

Then('the tiles are refused', function (this: AssemblyWorld) {
  expectRefusal(needs(this, 'assembled', 'When the tiles are assembled'));
});
