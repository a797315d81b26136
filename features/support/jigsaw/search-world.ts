import { DataTable } from '@cucumber/cucumber';
import type { Arrangement } from '../../../src/jigsaw/vocabulary';
import { expectLayout, expectToFit, idsIn, viewsOf } from '../arrangements';
import { attempt, Outcome } from '../attempt';
import { expectSame, show } from '../expect';
import { search } from '../jigsaw';
import { wrongShape } from '../shapes';
import { indexOf, TileBox } from '../tile-box';
import { earlier, needs } from '../world';
import { tilesOf } from './box';

export type SearchWorld = TileBox<{
  searched: Outcome<Arrangement[]>;
  rivals: Arrangement[];
  compared: Outcome<Arrangement | undefined>;
}>;

const PLENTY = 1_000_000;
export const rivalsOf = (world: SearchWorld) =>
  needs(world, 'rivals', 'Given the tiles can be laid like this:');
/** Released scenarios have no When, so without one the arrangements are compared here. */
export const comparisonOf = (world: SearchWorld) =>
  earlier(world, 'compared') ?? compare(rivalsOf(world));

export function runSearch(box: TileBox, budget = PLENTY): Outcome<Arrangement[]> {
  const [tiles, index] = [tilesOf(box), indexOf(box)];
  return attempt(() => {
    const found = search.findArrangements(tiles, index, budget);
    return found?.[Symbol.iterator] ? [...found] : wrongShape('a list of arrangements', found);
  });
}

export function compare(rivals: Arrangement[]): Outcome<Arrangement | undefined> {
  return attempt(() => search.agreedArrangement(rivals));
}

export function expectLayouts(found: Arrangement[], count: number) {
  const layouts = new Set(found.map((one) => viewsOf(idsIn(one)).map(show).sort()[0]));
  expectSame(layouts.size, count, (n) => `${n} different ${n === 1 ? 'layout' : 'layouts'}`);
  found.forEach(expectToFit);
}

export function expectOnly(found: Arrangement[], table: DataTable) {
  const expected = table.raw().map((row) => row.map(Number));
  for (const arrangement of found) expectLayout(arrangement, expected);
  expectLayouts(found, 1);
}
