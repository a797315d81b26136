// Places in the words of the features. The Jest specs use this too, so it must not load Cucumber.

import type { TextPlace } from '../../src/grid/input-error';
import type { Point } from '../../src/grid/point';
import { show } from './expect';

export function showPosition(point: Point | undefined): string {
  const isPoint = typeof point?.x === 'number' && typeof point.y === 'number';
  return isPoint ? `(${point.x}, ${point.y})` : show(point);
}

export function showPlace(place: TextPlace | undefined): string {
  if (!place) return 'no place';
  return `line ${place.line}` + (place.column === undefined ? '' : `, column ${place.column}`);
}
