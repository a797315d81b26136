import { DataTable, Given, Then, When } from '@cucumber/cucumber';
import { expectRefusal, expectSame } from '../../support/expect';
import {
  compare,
  comparisonOf,
  expectLayouts,
  expectOnly,
  rivalsOf,
  runSearch,
  SearchWorld,
} from '../../support/jigsaw/search-world';
import { needs } from '../../support/world';

const searchOf = (world: SearchWorld) => needs(world, 'searched', 'When the search is run');

Given('there are no arrangements', function (this: SearchWorld) {
  this.rivals = [];
});

When('the search is run', function (this: SearchWorld) {
  this.searched = runSearch(this);
});

When('the search is run with a budget of {int}', function (this: SearchWorld, budget: number) {
  this.searched = runSearch(this, budget);
});

When('the arrangements are compared', function (this: SearchWorld) {
  this.compared = compare(rivalsOf(this));
});

Then('it finds no layout', function (this: SearchWorld) {
  expectLayouts(searchOf(this)(), 0);
});

Then(
  'it finds only this layout, turned or mirrored in any way:',
  function (this: SearchWorld, table: DataTable) {
    expectOnly(searchOf(this)(), table);
  },
);

Then('it finds {int} different layout(s)', function (this: SearchWorld, count: number) {
  expectLayouts(searchOf(this)(), count);
});

Then('the search gives up', function (this: SearchWorld) {
  expectRefusal(searchOf(this));
});

Then('none is agreed on', function (this: SearchWorld) {
  expectSame(comparisonOf(this)(), undefined);
});
