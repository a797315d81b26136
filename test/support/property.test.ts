import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { check } from './property';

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
