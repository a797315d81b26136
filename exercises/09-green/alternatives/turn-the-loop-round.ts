// Needs no formula for the outside: an anticlockwise loop is walked backwards first. Its zeros
// come out as -0.

import { Point } from '../grid/point';
import { Loop } from './loop';
import { traceOutline } from './outline';
import { backwards, isClockwise } from './winding';

export function strip(from: Point, to: Point): number {
  return -((from.y - to.y) * to.x);
}

export function signedArea(outline: readonly Point[]): number {
  return -outline.slice(1).reduce((sum, to, index) => sum + strip(to, outline[index]), 0);
}

export function countEnclosed(loop: Loop): number {
  return signedArea(traceOutline(isClockwise(loop) ? loop : backwards(loop)));
}
