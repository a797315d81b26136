import { expect, test } from '@jest/globals';
import { Colour, PALETTE } from './palette';

/** As the Web Content Accessibility Guidelines define it. It rests on lightness, not on hue. */
function contrast(one: Colour, other: Colour, scheme: number) {
  const [darker, lighter] = [one, other]
    .map((name) => {
      const [r, g, b] = [1, 3, 5]
        .map((at) => parseInt(PALETTE[name][scheme].slice(at, at + 2), 16) / 255)
        .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    })
    .sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

test.each<[Colour, Colour, number]>([
  ['ink', 'paper', 7],
  ['muted', 'paper', 4.5],
  ['blue', 'paper', 4.5],
  ['red', 'paper', 4.5],
  ['green', 'paper', 4.5],
  ['blue', 'junk', 3],
  ['red', 'sand', 3],
  ['red', 'sky', 3],
])('%s stands out from %s by %d to 1, on light and on dark', (one, other, least) => {
  expect(contrast(one, other, 0)).toBeGreaterThanOrEqual(least);
  expect(contrast(one, other, 1)).toBeGreaterThanOrEqual(least);
});
