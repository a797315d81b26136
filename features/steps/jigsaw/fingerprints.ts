import { DataTable, Given, Then, When } from '@cucumber/cucumber';
import {
  expectDifferent,
  expectEqual,
  readShades,
  shadesOf,
  ShadesWorld,
  takeFingerprints,
} from '../../support/jigsaw/shades-world';
import { needs } from '../../support/world';

const fingerprintsOf = (world: ShadesWorld) =>
  needs(world, 'fingerprints', 'When both images are fingerprinted');

Given('another shaded image:', function (this: ShadesWorld, table: DataTable) {
  this.otherShades = readShades(table);
});

When('both images are fingerprinted', function (this: ShadesWorld) {
  const other = needs(this, 'otherShades', 'And another shaded image:');
  this.fingerprints = takeFingerprints(shadesOf(this), other);
});

Then('the fingerprints are equal', function (this: ShadesWorld) {
  expectEqual(fingerprintsOf(this));
});

Then('the fingerprints differ', function (this: ShadesWorld) {
  expectDifferent(fingerprintsOf(this));
});
