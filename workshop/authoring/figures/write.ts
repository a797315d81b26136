// npm run figures

import { join } from 'node:path';
import { readIfThere, ROOT, writeWhole } from '../../shared/files';
import { drawFigures } from './draw-figures';
import { print, warn } from '../../shared/print';

drawFigures(ROOT).then(
  (files) => {
    const stale = [...files].filter(([path, svg]) => readIfThere(ROOT, path) !== svg);
    for (const [path, svg] of stale) writeWhole(join(ROOT, path), svg);
    print(stale.map(([path]) => `Wrote ${path}`).join('\n') || 'Every figure is current.');
  },
  (error: Error) => {
    warn(error.message);
    process.exitCode = 2;
  },
);
