import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import './matchers';
import { check, given } from './property';

test('A failed property shows its smallest case, drawn, and how to replay it', () => {
  const rows = fc.nat(40).map((length) => ({ length, toString: () => '#'.repeat(length) }));
  const property = fc.property(rows, ({ length }) => {
    expect(length).toBeLessThan(3);
  });
  expect(() => check(property)).toThrow(/Smallest failing case:\n\n###\n[^]*Replay it with: np/);
});

test('A property that holds is tried on many cases', () => {
  const seen = new Set();
  check(fc.property(fc.integer(), (number) => void seen.add(number)));
  expect(seen.size).toBeGreaterThan(10);
});

test('A failed property shows what was given in the smallest case, in place of its random values', () => {
  const property = fc.property(fc.nat(40), (length) => {
    given({ row: '#'.repeat(length), twice: () => 2 * length });
    expect(length).toBeLike(Math.min(length, 2));
  });
  expect(() => check(property)).toThrow(
    'Smallest failing case:\n\nrow: ###\ntwice: 6\n\nexpected   2\nyours      3\n',
  );
});

test('A failed property keeps what was thrown as its cause', () => {
  const cause = new RangeError('Too far');
  const property = fc.property(fc.nat(), () => {
    throw cause;
  });
  expect(() => check(property)).toThrow(expect.objectContaining({ cause }));
});

test('A failed property shows its case as it went in, even if the code then emptied it', () => {
  const property = fc.property(fc.array(fc.constant(7), { minLength: 1 }), (list) => {
    expect(list.splice(0)).toHaveLength(0);
  });
  expect(() => check(property)).toThrow(/case:\n\n\[7[,7]*\]\n\n.*changed its argument/);
});
