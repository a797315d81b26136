import { DataTable } from '@cucumber/cucumber';
import type { Grid } from '../../../src/grid/grid';
import type { Sequence } from '../../../src/jigsaw/vocabulary';
import { fail, show } from '../expect';
import { grid } from '../grid';
import { equivalence } from '../jigsaw';
import { wrongShape } from '../shapes';
import { needs, WorldOf } from '../world';

export type ShadesWorld = WorldOf<{
  shades: Grid<number>;
  otherShades: Grid<number>;
  fingerprints: string[];
  classes: Sequence[][];
}>;

export const shadesOf = (world: ShadesWorld) => needs(world, 'shades', 'Given the shaded image:');

export const readShades = (table: DataTable) =>
  grid.Grid.fromRows(table.raw().map((row) => row.map(Number)));

export function takeFingerprints(...images: Grid<number>[]): string[] {
  return images.map((image) => {
    const print = equivalence.fingerprint(image);
    return typeof print === 'string' ? print : wrongShape('a string', print);
  });
}

export function expectEqual([one, other]: string[]) {
  if (one !== other) fail('the same fingerprint twice', `${show(one)} and ${show(other)}`);
}

export function expectDifferent([one, other]: string[]) {
  if (one === other) fail('two different fingerprints', `${show(one)} for both`);
}
