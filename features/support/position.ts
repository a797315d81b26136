import { defineParameterType } from '@cucumber/cucumber';
import type { Point } from '../../src/grid/point';
import { show } from './expect';

defineParameterType({
  name: 'position',
  regexp: /\( *(-?\d+) *, *(-?\d+) *\)/,
  transformer: (x, y): Point => ({ x: Number(x), y: Number(y) }),
});

export function showPosition(point: Point): string {
  const isPoint = typeof point?.x === 'number' && typeof point.y === 'number';
  return isPoint ? `(${point.x}, ${point.y})` : show(point);
}
