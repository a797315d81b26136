import { DataTable, Given, Then } from '@cucumber/cucumber';
import { readArrangement } from '../support/arrangements';
import { expectRefusal, expectSame, fail, show } from '../support/expect';
import {
  compare,
  comparisonOf,
  expectLayouts,
  expectOnly,
  runSearch,
  SearchWorld,
} from '../support/jigsaw/search-world';
import { TileBox } from '../support/tile-box';
import { earlier } from '../support/world';

Given('the tiles can (also )be laid like this:', function (this: SearchWorld, table: DataTable) {
  this.rivals = [...(earlier(this, 'rivals') ?? []), readArrangement(this, table)];
});

Then('one of those arrangements is agreed on', function (this: SearchWorld) {
  const agreed = comparisonOf(this)();
  if (!agreed || !this.rivals.includes(agreed)) fail('one of the arrangements', show(agreed));
});

Then('those arrangements are refused', function (this: SearchWorld) {
  expectRefusal(comparisonOf(this));
});

// These wordings are kept for released scenarios.

Then(
  'the search lays the tiles only like this, or turned, or mirrored:',
  function (this: TileBox, table: DataTable) {
    expectOnly(runSearch(this)(), table);
  },
);

Then(
  'the search finds {int} different layout(s) of the tiles',
  function (this: TileBox, count: number) {
    expectLayouts(runSearch(this)(), count);
  },
);

Then(
  'a search of the tiles with a budget of {int} gives up',
  function (this: TileBox, budget: number) {
    expectRefusal(runSearch(this, budget));
  },
);

Then('with no arrangements to choose from, none is agreed on', function () {
  expectSame(compare([])(), undefined);
});
