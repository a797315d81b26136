import { describe, expect, test } from '@jest/globals';
import { Grid } from '../../src/grid/grid';
import { PointSet } from '../../src/grid/point-set';

describe('PointSet', () => {
  test('holds equal points once', () => {
    const set = new PointSet(12, 12);
    set.add({ x: 11, y: 1 });
    set.add({ x: 11, y: 1 });
    expect(set.size).toBe(1);
    expect(set.has({ x: 11, y: 1 })).toBe(true);
    expect(set.has({ x: 1, y: 11 })).toBe(false);
  });

  test('finds the points at which a grid has a value, in reading order', () => {
    expect(PointSet.where(Grid.fromRows(['..#', '#..']), '#').points).toEqual([
      { x: 2, y: 0 },
      { x: 0, y: 1 },
    ]);
  });

  test.each([
    { x: -1, y: 1 },
    { x: 2, y: 0 },
    { x: 0, y: -1 },
    { x: 0, y: 2 },
  ])('has no room for ($x, $y), which is outside its rectangle', (point) => {
    const full = PointSet.where(Grid.fromRows(['##', '##']), '#');
    expect(full.has(point)).toBe(false);
    expect(() => full.add(point)).toThrow(RangeError);
  });
});
