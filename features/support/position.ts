import { defineParameterType } from '@cucumber/cucumber';
import type { Point } from '../../src/grid/point';

defineParameterType({
  name: 'position',
  regexp: /\( *(-?\d+) *, *(-?\d+) *\)/,
  transformer: (x, y): Point => ({ x: Number(x), y: Number(y) }),
});
