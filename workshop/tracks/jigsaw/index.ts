import { createRequire } from 'node:module';
import type * as Solve from '../../../src/jigsaw/solve';
import { requireSource } from '../../guard/inside/modules';
import { Track } from '../track';
import { buildJigsaw, generateJigsaw } from './generator/generate';
import { JIGSAW_KINDS } from './generator/kinds';
import { reader } from './reader';

export const jigsaw: Track = {
  name: 'jigsaw',
  noun: 'jigsaw',
  reader,
  generator: {
    unit: 'tiles',
    kinds: JIGSAW_KINDS,
    smallSizes: [4, 6],
    isLikeReal: (_, options) => !buildJigsaw(options).hasMonsterAtEdge,
    options: { '--tile-side <n>': "pixels along a jigsaw tile's side" },
    generate: generateJigsaw,
  },
  solve(text) {
    const { cornerProduct, roughness } =
      requireSource<typeof Solve>('jigsaw/solve').solveJigsaw(text);
    return { part1: String(cornerProduct), part2: String(roughness) };
  },
  drawings: () => createRequire(__filename)('./drawings.ts').drawings,
};
