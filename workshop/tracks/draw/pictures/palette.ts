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
  const used = Object.entries(PALETTE)
    .flatMap(([name, colours]) => [
      { name: `fill-${name}`, property: 'fill', colours },
      { name: `line-${name}`, property: 'stroke', colours },
    ])
    .filter(({ name }) => source?.includes(name) ?? true);
  const rules = (scheme: 0 | 1): string =>
    used.map(({ name, property, colours }) => `.${name}{${property}:${colours[scheme]}}`).join('');
  return `${rules(0)}\n${DARK}{${rules(1)}}`;
}

/** For a page: every class, and the same colours as `var(--blue)` and so on. */
export function paletteSheet(): string {
  const variables = (scheme: 0 | 1): string[] =>
    Object.entries(PALETTE).map(([name, colours]) => `--${name}:${colours[scheme]};`);
  const rule = (scheme: 0 | 1): string => `:root{${variables(scheme).join('')}}`;
  return `${rule(0)}\n${DARK}{${rule(1)}}\n${paletteClasses()}\n`;
}

export type Colour = keyof typeof PALETTE;
