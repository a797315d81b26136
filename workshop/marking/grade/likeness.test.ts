import { expect, test } from '@jest/globals';
import { isWithin, shapeOf } from './likeness';

const isDisguised = (code, answer) => isWithin(shapeOf(answer), shapeOf(code));

const short = `export function area({ x, y }: Point): number {\n  if (x < 0) return 0;\n  return x * y;\n}\n`;
const answer = `import { Point } from './point';
${short}
export function total(points: readonly Point[]): Point {
  let [x, y] = [0, 0];
  for (const point of points.filter((point) => area(point) > 0)) {
    x += point.x * 2 + 1;
    y += point.y * 2 - 1;
  }
  if (x === y) throw new Error('A square');
  return { x, y };
}`;

test('names, comments, layout, types and the order of functions are no disguise', () => {
  const copy = `// All my own work
    export function total(all) { let [a, b] = [0, 0]
      for (const p of all.filter(q => (area(q) > 0))) { a += p.x * 2 + 1; b += p.y * 2 - 1 }
      if (a === b) { throw new Error("A square") }
      return { x: a, y: b, } }
    export function area({ x: w, y: h }: Point) { if (w < 0) return 0; return w * h }`;
  expect(isDisguised(copy, answer)).toBe(true);
});

test.each([
  ['* 2 + 1', '* 2 - 1'],
  ['> 0', '> 1'],
  ['x += point.x * 2 + 1', 'x = x + point.x * 2 + 1'],
])('code with %s made %s is other code', (from, to) => {
  expect(isDisguised(answer.replace(from, to), answer)).toBe(false);
});

test('nor is more code round it', () => {
  expect(isDisguised(`const padding = 1;\n${answer}`, answer)).toBe(true);
});

test('a short answer may be the same by chance, but not with the same names', () => {
  expect(isDisguised(short.replaceAll('y', 'z'), short)).toBe(false);
  expect(isDisguised(`// Mine\n${short}`, short)).toBe(true);
});
