import { lazy } from './lazy';

export const vocabulary = lazy<typeof import('../../src/pipes/vocabulary')>('pipes/vocabulary');
export const directions = lazy<typeof import('../../src/pipes/directions')>('pipes/directions');
export const pipes = lazy<typeof import('../../src/pipes/pipes')>('pipes/pipes');
export const turns = lazy<typeof import('../../src/pipes/turns')>('pipes/turns');
export const maze = lazy<typeof import('../../src/pipes/maze')>('pipes/maze');
export const start = lazy<typeof import('../../src/pipes/start')>('pipes/start');
export const loop = lazy<typeof import('../../src/pipes/loop')>('pipes/loop');
export const winding = lazy<typeof import('../../src/pipes/winding')>('pipes/winding');
export const outline = lazy<typeof import('../../src/pipes/outline')>('pipes/outline');
export const green = lazy<typeof import('../../src/pipes/green')>('pipes/green');
export const shoelace = lazy<typeof import('../../src/pipes/shoelace')>('pipes/shoelace');
export const inside = lazy<typeof import('../../src/pipes/inside')>('pipes/inside');
export const solve = lazy<typeof import('../../src/pipes/solve')>('pipes/solve');
