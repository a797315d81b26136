// npm run figures

import { join } from 'node:path';
import { readIfThere, ROOT, writeWhole } from '../../shared/files';
import { drawFigures } from './draw-figures';

drawFigures(ROOT).then(
  (files) => {
    const stale = [...files].filter(([path, svg]) => readIfThere(join(ROOT, path)) !== svg);
    for (const [path, svg] of stale) writeWhole(join(ROOT, path), svg);
    console.log(stale.map(([path]) => `Wrote ${path}`).join('\n') || 'Every figure is current.');
  },
  (error: Error) => {
    console.error(error.message);
    process.exitCode = 2;
  },
);
