import { DataTable, Given, Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import type { Grid } from '../../../src/grid/grid';
import { joinWithBorders } from '../../../src/jigsaw/image';
import { indexEdges } from '../../../src/jigsaw/matching';
import { agreedArrangement, findArrangements } from '../../../src/jigsaw/search';
import type { KataWorld } from '../../support/world';
import { layOut } from './box';
import { expectRefusal } from './expectations';
import { expectLayout, expectToFit, layoutOf, viewsOf } from './layouts';

Given('the tiles can (also )be laid like this:', function (this: KataWorld, table: DataTable) {
  const earlier = 'rivals' in this ? this.rivals : [];
  this.rivals = [...earlier, layOut(this.tiles, table)];
});

Given('there are no arrangements', function (this: KataWorld) {
  this.rivals = [];
});

When('the search is run with a budget of {int}', function (this: KataWorld, budget: number) {
  this.found = [...findArrangements(this.tiles, indexEdges(this.tiles), budget)];
});

When('the search is run', function (this: KataWorld) {
  this.found = [...findArrangements(this.tiles, indexEdges(this.tiles), 1_000_000)];
});

Then('it finds no layout', function (this: KataWorld) {
  expect(this.found.length > 0 ? 'a layout' : 'no layout').toBe('no layout');
});

Then('it finds {int} different layout(s)', function (this: KataWorld, count: number) {
  expectDifferent('layout', this.found.map(layoutOf), count);
  this.found.forEach(expectToFit);
});

Then('it finds {int} different picture(s)', function (this: KataWorld, count: number) {
  expectDifferent(
    'picture',
    this.found.map((one) => joinWithBorders(one)),
    count,
  );
  this.found.forEach(expectToFit);
});

Then(
  'it finds only this layout, turned or mirrored in any way:',
  function (this: KataWorld, table: DataTable) {
    for (const arrangement of this.found) expectLayout(arrangement, table);
    expectDifferent('layout', this.found.map(layoutOf), 1);
    this.found.forEach(expectToFit);
  },
);

Then(
  'a search of the tiles with a budget of {int} gives up',
  function (this: KataWorld, budget: number) {
    const index = indexEdges(this.tiles);
    expectRefusal(() => [...findArrangements(this.tiles, index, budget)]);
  },
);

Then('none is agreed on', function (this: KataWorld) {
  expect(agreedArrangement(this.rivals)).toBe(undefined);
});

Then('one of those arrangements is agreed on', function (this: KataWorld) {
  const agreed = agreedArrangement(this.rivals);
  expect(agreed && this.rivals.includes(agreed) ? 'one of them' : agreed).toBe('one of them');
});

Then('those arrangements are refused', function (this: KataWorld) {
  expectRefusal(() => agreedArrangement(this.rivals));
});

/** Grids that are only turned or mirrored count as one. */
function expectDifferent(noun: string, grids: Grid<number | string>[], count: number): void {
  const different = new Set(grids.map((grid) => viewsOf(grid).sort()[0]));
  const show = (n: number) => (n === 1 ? `1 ${noun}` : `${n} different ${noun}s`);
  expect(show(different.size)).toBe(show(count));
}
