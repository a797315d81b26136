// Earlier exercises, for steps that only use them to set a scenario up or to read its result. Their
// own specs check that they change nothing, so these many calls are spared that check.

import { lazy } from '../lazy';

type Transforms = typeof import('../../../src/jigsaw/transforms');
type Edges = typeof import('../../../src/jigsaw/edges');

export const transforms = lazy<Transforms>('jigsaw/transforms', { pure: false });
export const edges = lazy<Edges>('jigsaw/edges', { pure: false });
