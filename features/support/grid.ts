import { lazy } from './lazy';

export const grid = lazy<typeof import('../../src/grid/grid')>('grid/grid');
