import { DataTable, Then, When } from '@cucumber/cucumber';
import { expectEdges } from '../../support/jigsaw/edge-tables';
import { expectOrientations, PlaceWorld, tryThere } from '../../support/jigsaw/place-world';
import { readSequence, showOrientation } from '../../support/sequences';
import { needs } from '../../support/world';

const fitsOf = (world: PlaceWorld) => needs(world, 'fits', 'When tile … is tried there');

When('tile {int} is tried there', function (this: PlaceWorld, id: number) {
  this.fits = tryThere(this, id);
});

Then('it fits only like this:', function (this: PlaceWorld, table: DataTable) {
  const rows = table.hashes();
  expectOrientations(
    fitsOf(this),
    rows.map((row) => readSequence(row.orientation)),
  );
  for (const row of rows) {
    const name = showOrientation(readSequence(row.orientation));
    const [way] = fitsOf(this).filter(({ orientation }) => showOrientation(orientation) === name);
    expectEdges(way.edges, row, `${name}: `);
  }
});

Then('it does not fit', function (this: PlaceWorld) {
  expectOrientations(fitsOf(this), []);
});
