// For `npm run report`: each grid that a step shows is attached to it as a picture.

import { AfterStep } from '@cucumber/cucumber';
import { writtenGrid } from '../book/written-grid';
import { fileOf } from '../tracks/draw/pictures/picture';

AfterStep(function ({ pickleStep }) {
  const grid = writtenGrid(pickleStep.argument?.docString?.content ?? '');
  if (grid) this.attach(Buffer.from(fileOf(grid.drawing, 10)), 'image/svg+xml');
});
