import { DataTable, Given, Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import { assemble, assembleFrom } from '../../../src/jigsaw/assembly';
import { indexEdges } from '../../../src/jigsaw/matching';
import type { OrientedTile, Sequence } from '../../../src/jigsaw/vocabulary';
import type { KataWorld } from '../../support/world';
import { lay, layOut, tileOf } from './box';
import { expectRefusal } from './expectations';
import { expectLayout, expectToFit, layoutOf } from './layouts';
import { showGrid, showOrientation } from './words';

Given('the tiles are laid like this:', function (this: KataWorld, table: DataTable) {
  this.arrangement = layOut(this.tiles, table);
});

When('the tiles are assembled', function (this: KataWorld) {
  this.arrangement = assemble(this.tiles, indexEdges(this.tiles));
});

When(
  'the tiles are assembled from tile {int} under {sequence}',
  function (this: KataWorld, id: number, sequence: Sequence) {
    const corner = lay(tileOf(this.tiles, id), sequence);
    this.arrangement = assembleFrom(corner, this.tiles, indexEdges(this.tiles));
  },
);

Then('tile {int} is at the top left', function (this: KataWorld, id: number) {
  expect(`tile ${layoutOf(this.arrangement).at(0, 0)}`).toBe(`tile ${id}`);
});

Then('the top row has the tiles {ids}', function (this: KataWorld, ids: number[]) {
  expect(layoutOf(this.arrangement).row(0)).toEqual(ids);
});

Then('the first column has the tiles {ids}', function (this: KataWorld, ids: number[]) {
  expect(layoutOf(this.arrangement).column(0)).toEqual(ids);
});

Then('the tiles lie like this:', function (this: KataWorld, table: DataTable) {
  const expected = layOut(this.tiles, table);
  expect(showGrid(layoutOf(this.arrangement), ' ')).toBe(showGrid(layoutOf(expected), ' '));
  for (const { x, y } of expected.points()) {
    expect(showLaid(this.arrangement.at(x, y))).toBe(showLaid(expected.at(x, y)));
  }
});

Then(
  'the tiles fit together like this, or turned, or mirrored:',
  function (this: KataWorld, table: DataTable) {
    expectLayout(this.arrangement, table);
    expectToFit(this.arrangement);
  },
);

Then('the tiles cannot be assembled', function (this: KataWorld) {
  const index = indexEdges(this.tiles);
  expectRefusal(() => assemble(this.tiles, index));
});

Then(
  'the tiles cannot be assembled from tile {int} under {sequence}',
  function (this: KataWorld, id: number, sequence: Sequence) {
    const [corner, index] = [lay(tileOf(this.tiles, id), sequence), indexEdges(this.tiles)];
    expectRefusal(() => assembleFrom(corner, this.tiles, index));
  },
);

function showLaid({ tile, orientation }: OrientedTile): string {
  return `${tile.id} ${showOrientation(orientation)}`;
}
