import { DataTable, Given, Then, When } from '@cucumber/cucumber';
import type { Grid } from '../../src/grid/grid';
import type { Sequence } from '../../src/jigsaw/vocabulary';
import { expectSame, expectSameMembers, fail, show } from '../support/expect';
import { grid } from '../support/grid';
import { equivalence, transforms } from '../support/jigsaw';
import { readSequence, showSequence } from '../support/sequences';
import { listOf } from '../support/tile-box';
import type { WorldOf } from '../support/world';

type Probe = WorldOf<{ shades: Grid<number>; classes: Sequence[][] }>;

const readShades = (table: DataTable) =>
  grid.Grid.fromRows(table.raw().map((row) => row.map(Number)));
const readRows = (table: DataTable) =>
  table.raw().map((row) => row.filter(Boolean).map(readSequence));
const showClass = (members: Sequence[]) =>
  `{ ${listOf(members).map(showSequence).sort().join(' ')} }`;

Given('the shaded image:', function (this: Probe, table: DataTable) {
  this.shades = readShades(table);
});

Then('its fingerprint equals that of the image:', function (this: Probe, table: DataTable) {
  const [one, other] = [this.shades, readShades(table)].map((s) => equivalence.fingerprint(s));
  if (one !== other) fail('the same fingerprint twice', `${show(one)} and ${show(other)}`);
});

Then('its fingerprint differs from that of the image:', function (this: Probe, table: DataTable) {
  const [one, other] = [this.shades, readShades(table)].map((s) => equivalence.fingerprint(s));
  if (one === other) fail('two different fingerprints', `${show(one)} for both`);
});

Then('the candidate sequences are:', function (table: DataTable) {
  expectSameMembers(equivalence.candidateSequences(), readRows(table).flat(), showSequence);
});

When('these sequences are classified:', function (this: Probe, table: DataTable) {
  this.classes = equivalence.classify(readRows(table).flat(), this.shades);
});

When('the candidate sequences are classified', function (this: Probe) {
  this.classes = equivalence.classify(equivalence.candidateSequences(), this.shades);
});

Then('the sequences fall into {int} class(es)', function (this: Probe, count: number) {
  expectSame(listOf(this.classes).length, count);
});

Then('the classes of sequences, one to a row, are:', function (this: Probe, table: DataTable) {
  expectSameMembers(this.classes, readRows(table), showClass);
});

Then('the classes of sequences have these figures:', function (this: Probe, table: DataTable) {
  for (const row of table.hashes()) {
    const name = showSequence(readSequence(row.class));
    const members = this.classes.find((c) => c.map(showSequence).includes(name)) ?? [];
    expectSame(members.length, Number(row.sequences), (n) => `${n} in the class of ${name}`);
    for (const sequence of members) {
      const result = transforms.applySequence(this.shades, sequence);
      const columns = grid.range(result.width).flatMap((x) => result.column(x));
      expectSame(columns.join(''), row['joined shades']);
    }
  }
});
