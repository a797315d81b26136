import { DataTable, Given, Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import { Grid, range } from '../../../src/grid/grid';
import { candidateSequences, classify, fingerprint } from '../../../src/jigsaw/equivalence';
import { applySequence } from '../../../src/jigsaw/transforms';
import type { Sequence } from '../../../src/jigsaw/vocabulary';
import type { KataWorld } from '../../support/world';
import { readSequence, showSequence } from './words';

Given('the shaded image:', function (this: KataWorld, table: DataTable) {
  this.shades = readShades(table);
});

Given('another shaded image:', function (this: KataWorld, table: DataTable) {
  this.otherShades = readShades(table);
});

When('these sequences are classified:', function (this: KataWorld, table: DataTable) {
  this.classes = classify(readRows(table).flat(), this.shades);
});

When('the candidate sequences are classified', function (this: KataWorld) {
  this.classes = classify(candidateSequences(), this.shades);
});

Then('the fingerprints are equal', function (this: KataWorld) {
  expect(fingerprint(this.otherShades)).toBe(fingerprint(this.shades));
});

Then('the fingerprints differ', function (this: KataWorld) {
  const [one, other] = [fingerprint(this.shades), fingerprint(this.otherShades)];
  expect(one === other ? `${one} for both` : 'two fingerprints').toBe('two fingerprints');
});

Then('the candidate sequences are:', function (table: DataTable) {
  expectInAnyOrder(namesOf(candidateSequences()), namesOf(readRows(table).flat()));
});

Then('the sequences fall into {int} class(es)', function (this: KataWorld, count: number) {
  expect(this.classes.length).toBe(count);
});

Then('the classes of sequences, one to a row, are:', function (this: KataWorld, table: DataTable) {
  const show = (classes: Sequence[][]) => classes.map((one) => `{ ${namesOf(one).join(' ')} }`);
  expectInAnyOrder(show(this.classes), show(readRows(table)));
});

Then('the classes of sequences have these figures:', function (this: KataWorld, table: DataTable) {
  for (const row of table.hashes()) {
    const name = showSequence(readSequence(row.class));
    const members = this.classes.find((one) => namesOf(one).includes(name)) ?? [];
    expect(`${members.length} like ${name}`).toBe(`${row.sequences} like ${name}`);
    for (const sequence of members) {
      const result = applySequence(this.shades, sequence);
      const shades = range(result.width).flatMap((x) => result.column(x));
      expect(shades.join('')).toBe(row['joined shades']);
    }
  }
});

/** The lists are too long to read, so each is shown by its length, and a member that only it has. */
function expectInAnyOrder(yours: string[], expected: string[]): void {
  const show = (list: string[], other: string[]) => {
    const odd = list.toSorted().find((member) => !other.includes(member));
    return odd ? `${list.length} in all, with ${odd}` : `${list.length} in all`;
  };
  expect(show(yours, expected)).toBe(show(expected, yours));
}

function readShades(table: DataTable): Grid<number> {
  return Grid.fromRows(table.raw().map((row) => row.map(Number)));
}

function readRows(table: DataTable): Sequence[][] {
  return table.raw().map((row) => row.filter(Boolean).map(readSequence));
}

function namesOf(sequences: readonly Sequence[]): string[] {
  return sequences.map(showSequence).sort();
}
