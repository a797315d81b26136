import { describe, expect, test } from '@jest/globals';
import { expectRefusal, expectSame } from './compare';
import { callPurely } from './purity';
import { Grid } from '../../src/grid/grid';
import { InputError } from '../../src/grid/input-error';
import { expect as quickExpect } from './matchers';

const thrower = (error) => () => {
  throw error;
};

describe('right answers are accepted', () => {
  test('with more fields, a class of their own, or -0', () => {
    class Corner {
      y = 5;
      label = 'top';
      get x() {
        return -0;
      }
    }
    expect([new Corner()]).toBeLike([{ x: 0, y: 5 }]);
    expect([{ x: 1, y: 1, n: 2 }, new Corner()]).toHaveSameMembers([
      { x: 0, y: 5 },
      { y: 1, x: 1 },
    ]);
    expect({ turn: -0 }).toEqual({ turn: 0 });
  });

  test('with a subclass of InputError that has its own name', () => {
    class MazeError extends InputError {
      override readonly name = 'MazeError';
    }
    const refuse = thrower(new MazeError('No S', { line: 2, column: 3 }));
    expect(refuse).toThrowInputError({ line: 2 });
    expect(refuse).not.toThrowInputError({ line: 2, column: 4 });
  });

  test('with a private cache, a shared table, or a generator', () => {
    const cache = new WeakMap();
    const sorted = (list) => cache.get(list) ?? cache.set(list, list.toSorted()).get(list);
    expect(sorted).toBePureOn([[2, 1]], [[4, 3]]);
    expect(function* (n) {
      yield n;
    }).toBePureOn([1], [2]);
  });
});

describe('wrong answers are refused', () => {
  test.each([
    [[1], [1, undefined]],
    [{ x: 1 }, { x: 1, y: 2 }],
    [{ x: 1 }, {}],
    ['1', 1],
    [1, 1n],
    [{}, new Map()],
    [new Set([1, 2]), new Set([1, 3])],
    [new Map([[0, [1]]]), new Map([[0, [2]]])],
    [Grid.fromRows(['ab']), Grid.fromRows(['ba'])],
  ])('%p is not like %p', (actual, expected) => {
    expect(actual).not.toBeLike(expected);
  });

  test('a repeated member counts', () => {
    expect(() => expect([1, 1, 3]).toHaveSameMembers([1, 2, 3])).toThrow(
      'expected   1, 2, 3\nyours      1, 1, 3',
    );
  });

  test('of long lists, only the members that differ are shown', () => {
    const many = [...Array(100).keys()];
    expect(() => expect(many.with(7, 200)).toHaveSameMembers(many)).toThrow(
      'expected   100 in all, with 7\nyours      100 in all, with 200',
    );
  });

  test('expected and yours never print alike', () => {
    expect(() => expectSame({ x: '2' }, { x: 2 }, ({ x }) => `(${x})`)).toThrow(
      expect.objectContaining({ expected: '(2), where .x is 2', actual: "(2), where .x is '2'" }),
    );
  });

  test('grids are drawn side by side, and large ones where they differ', () => {
    expect(() => expect(Grid.fromRows(['#.'])).toLookLike('##')).toThrow(
      'expected   yours   differs\n# #        # .     . x',
    );
    const large = (mark) => new Grid(99, 99, (x, y) => (x === 50 && y === 60 ? mark : '.'));
    expect(() => expect(large('#')).toLookLike(large('.'))).toThrow('(43, 53) at its top left');
  });

  test('a plain Error is no refusal, and a crash goes on its way', () => {
    const [plain, crash] = [new Error('No S'), new TypeError('x is not a function')];
    expect(() => expectRefusal(thrower(plain))).toThrow(
      expect.objectContaining({ fault: 'not-an-input-error', cause: plain }),
    );
    expect(() => expectRefusal(thrower(crash))).toThrow(TypeError);
  });
});

describe('a function is not pure if it', () => {
  test('changes an argument', () => {
    expect(() => callPurely('area', (_, list) => list.push(0), [1, [7]])).toThrow(
      'area changed its second argument, which belongs to its caller.\n\nbefore   [ 7 ]\nafter    [ 7, 0 ]',
    );
    expect((point) => (point.seen = true)).not.toBePureOn([{ x: 1 }]);
    expect((index) => index.delete(1)).not.toBePureOn([new Map([[1, 2]])]);
  });

  test('refills one array, even behind a Grid', () => {
    const row = [];
    const fill = (value) => Grid.fromRows([Object.assign(row, [value])]);
    expect(() => expect(fill).toBePureOn([1], [2])).toThrow('fill changed the result');
  });

  test('answers differently the second time', () => {
    let total = 0;
    const add = (n) => (total += n);
    expect(() => expect(add).toBePureOn([1])).toThrow('first    1\nlater    2');
  });
});

describe("the checks' own expect", () => {
  const failureOf = (anExpect) => {
    try {
      anExpect([1]).toBeLike([2]);
    } catch ({ name, message, matcherResult, stack }) {
      return { name, message, matcherResult, topFrame: stack.match(/^\s+at .*$/m)[0] };
    }
  };

  test("fails just as Jest's does", () => {
    expect(failureOf(quickExpect)).toEqual(failureOf(expect));
    expect(failureOf(quickExpect).topFrame).toContain('matchers.test.ts');
  });

  test("has Jest's matchers too", () => {
    quickExpect(1).not.toBeLike(2);
    expect(() => quickExpect(1).toBe(2)).toThrow('toBe');
  });

  test('counts as an assertion, so that no check is taken for a hollow one', () => {
    quickExpect(1).toBeLike(1);
    expect(expect.getState().numPassingAsserts).toBe(1);
  });
});
