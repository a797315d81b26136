import { createRequire } from 'node:module';
import type * as Solve from '../../../src/pipes/solve';
import { requireSource } from '../../guard/inside/modules';
import { Track } from '../track';
import { generatePipes } from './generator/generate';
import { PIPES_KINDS } from './generator/kinds';
import { reader } from './reader';

export const pipes: Track = {
  name: 'pipes',
  noun: 'maze',
  reader,
  generator: {
    unit: 'cells',
    kinds: PIPES_KINDS,
    realKinds: ['roomy', 'packed'],
    smallSizes: [8, 20],
    isLikeReal: (text) => /\n.+S.+\n./.test(text),
    generate: generatePipes,
  },
  solve(text) {
    const { farthest, enclosed } = requireSource<typeof Solve>('pipes/solve').solvePipes(text);
    return { part1: String(farthest), part2: String(enclosed) };
  },
  drawings: () => createRequire(__filename)('./drawings.ts').drawings,
};
