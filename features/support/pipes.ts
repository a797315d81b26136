import { lazy } from './lazy';

export const vocabulary = lazy<typeof import('../../src/pipes/vocabulary')>('pipes/vocabulary');
export const directions = lazy<typeof import('../../src/pipes/directions')>('pipes/directions');
