import { DataTable, Given, Then } from '@cucumber/cucumber';
import type { Arrangement } from '../../src/jigsaw/vocabulary';
import {
  expectLayout,
  expectToFit,
  idsIn,
  readArrangement,
  viewsOf,
} from '../support/arrangements';
import { expectRefusal, expectSame, fail, show } from '../support/expect';
import { search } from '../support/jigsaw';
import { indexOf, TileBox } from '../support/tile-box';
import { earlier } from '../support/world';

type Rivals = TileBox<{ rivals: Arrangement[] }>;

const PLENTY = 1_000_000;

function findAll(box: TileBox, budget = PLENTY): Arrangement[] {
  const index = indexOf(box);
  return [...search.findArrangements(box.tiles, index, budget)];
}

function expectLayouts(found: Arrangement[], count: number) {
  const layouts = new Set(found.map((one) => viewsOf(idsIn(one)).map(show).sort()[0]));
  expectSame(layouts.size, count, (n) => `${n} different ${n === 1 ? 'layout' : 'layouts'}`);
  found.forEach(expectToFit);
}

Then(
  'the search lays the tiles only like this, or turned, or mirrored:',
  function (this: TileBox, table: DataTable) {
    const found = findAll(this);
    const expected = table.raw().map((row) => row.map(Number));
    for (const arrangement of found) expectLayout(arrangement, expected);
    expectLayouts(found, 1);
  },
);

Then(
  'the search finds {int} different layout(s) of the tiles',
  function (this: TileBox, count: number) {
    expectLayouts(findAll(this), count);
  },
);

Then(
  'a search of the tiles with a budget of {int} gives up',
  function (this: TileBox, budget: number) {
    expectRefusal(() => findAll(this, budget));
  },
);

Given('the tiles can (also )be laid like this:', function (this: Rivals, table: DataTable) {
  this.rivals = [...(earlier(this, 'rivals') ?? []), readArrangement(this, table)];
});

Then('one of those arrangements is agreed on', function (this: Rivals) {
  const agreed = search.agreedArrangement(this.rivals);
  if (!agreed || !this.rivals.includes(agreed)) fail('one of the arrangements', show(agreed));
});

Then('those arrangements are refused', function (this: Rivals) {
  expectRefusal(() => search.agreedArrangement(this.rivals));
});

Then('with no arrangements to choose from, none is agreed on', function () {
  expectSame(search.agreedArrangement([]), undefined);
});
