// The hues are Okabe and Ito's, which stay apart under the common kinds of colour blindness. Even
// so, a shape, a pattern or a word always says the same as the colour.

/** Each colour on light paper, then on dark. */
export const PALETTE = {
  paper: ['#ffffff', '#12171f'],
  ink: ['#1c2430', '#e8edf4'],
  muted: ['#596474', '#9ba7b7'],
  junk: ['#c2c9d3', '#434e5e'],
  faint: ['#eef1f5', '#1e2632'],
  blue: ['#0072b2', '#56b4e9'],
  sky: ['#a9d3ee', '#26577a'],
  orange: ['#e69f00', '#e69f00'],
  sand: ['#fcefd0', '#3b3018'],
  red: ['#c24e00', '#ff8f4d'],
  green: ['#007f5c', '#2fc79b'],
} as const;

const DARK = '@media screen and (prefers-color-scheme:dark)';

/**
 * The classes `fill-blue`, `line-blue` and so on, or only those that `source` uses. They hold plain
 * colours, because slide programs do not read CSS variables.
 */
export function paletteClasses(source?: string): string {
  const rules = (scheme: 0 | 1): string =>
    Object.entries(PALETTE)
      .flatMap(([name, colours]) => [
        [`fill-${name}`, `fill:${colours[scheme]}`],
        [`line-${name}`, `stroke:${colours[scheme]}`],
      ])
      .filter(([name]) => source?.includes(name) ?? true)
      .map(([name, rule]) => `.${name}{${rule}}`)
      .join('');
  return `${rules(0)}\n${DARK}{${rules(1)}}`;
}

/** For a page: every class, and the same colours as `var(--blue)` and so on. */
export function paletteSheet(): string {
  const rule = (scheme: 0 | 1): string =>
    `:root{${Object.entries(PALETTE)
      .map(([name, colours]) => `--${name}:${colours[scheme]};`)
      .join('')}}`;
  return `${rule(0)}\n${DARK}{${rule(1)}}\n${paletteClasses()}\n`;
}

export type Colour = keyof typeof PALETTE;
