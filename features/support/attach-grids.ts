// For `npm run report`: each grid that a step shows is attached to it as a picture.

import { createRequire } from 'node:module';
import { AfterStep } from '@cucumber/cucumber';

const load = createRequire(__filename);

AfterStep(function ({ pickleStep }) {
  const written = pickleStep.argument?.docString?.content;
  if (!this.parameters.attachGrids || written === undefined) return;
  const svg = load('../../workshop/tracks/written-grid.ts').writtenGridFile(written);
  if (svg) this.attach(Buffer.from(svg), 'image/svg+xml');
});
