import { DataTable, Given, Then, When } from '@cucumber/cucumber';
import type { Sequence } from '../../src/jigsaw/vocabulary';
import { expectSame, expectSameMembers } from '../support/expect';
import { grid } from '../support/grid';
import { equivalence, transforms } from '../support/jigsaw';
import {
  expectDifferent,
  expectEqual,
  readShades,
  shadesOf,
  ShadesWorld,
  takeFingerprints,
} from '../support/jigsaw/shades-world';
import { readSequence, showSequence } from '../support/sequences';
import { listOf } from '../support/shapes';
import { needs } from '../support/world';

const classesOf = (world: ShadesWorld) =>
  listOf(needs(world, 'classes', 'When the candidate sequences are classified'));
const readRows = (table: DataTable) =>
  table.raw().map((row) => row.filter(Boolean).map(readSequence));
const showClass = (members: Sequence[]) =>
  `{ ${listOf(members).map(showSequence).sort().join(' ')} }`;

Given('the shaded image:', function (this: ShadesWorld, table: DataTable) {
  this.shades = readShades(table);
});

When('these sequences are classified:', function (this: ShadesWorld, table: DataTable) {
  this.classes = equivalence.classify(readRows(table).flat(), shadesOf(this));
});

When('the candidate sequences are classified', function (this: ShadesWorld) {
  const candidates = equivalence.candidateSequences();
  this.classes = equivalence.classify(candidates, shadesOf(this));
});

Then('the candidate sequences are:', function (table: DataTable) {
  expectSameMembers(equivalence.candidateSequences(), readRows(table).flat(), showSequence);
});

Then('the sequences fall into {int} class(es)', function (this: ShadesWorld, count: number) {
  expectSame(classesOf(this).length, count);
});

Then(
  'the classes of sequences, one to a row, are:',
  function (this: ShadesWorld, table: DataTable) {
    expectSameMembers(classesOf(this), readRows(table), showClass);
  },
);

Then(
  'the classes of sequences have these figures:',
  function (this: ShadesWorld, table: DataTable) {
    for (const row of table.hashes()) {
      const name = showSequence(readSequence(row.class));
      const members = classesOf(this).find((c) => listOf(c).map(showSequence).includes(name)) ?? [];
      expectSame(members.length, Number(row.sequences), (n) => `${n} in the class of ${name}`);
      for (const sequence of members) {
        const result = transforms.applySequence(shadesOf(this), sequence);
        const columns = grid.range(result.width).flatMap((x) => result.column(x));
        expectSame(columns.join(''), row['joined shades']);
      }
    }
  },
);

// These wordings are kept for released scenarios.

Then('its fingerprint equals that of the image:', function (this: ShadesWorld, table: DataTable) {
  expectEqual(takeFingerprints(shadesOf(this), readShades(table)));
});

Then(
  'its fingerprint differs from that of the image:',
  function (this: ShadesWorld, table: DataTable) {
    expectDifferent(takeFingerprints(shadesOf(this), readShades(table)));
  },
);
