/** A grid to show: each row is a string of symbols, or a list of values. */
export type Picture = readonly (string | readonly unknown[])[];

/** Marks with an `x` each place where two pictures differ, or which only one of them has. */
export function differences(expected: Picture, actual: Picture): string[] {
  const height = Math.max(expected.length, actual.length);
  const width = Math.max(0, ...[...expected, ...actual].map((row) => row.length));
  const differs = (x: number, y: number): boolean =>
    String(expected[y]?.[x]) !== String(actual[y]?.[x]);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (differs(x, y) ? 'x' : '.')).join(''),
  );
}

interface Comparison {
  readonly drawing: string;
  /** Each picture alone. */
  readonly sides: { readonly expected: string; readonly actual: string };
}

const MOST_SHOWN = 32;

/** Nothing if the pictures are alike. Of large ones, it draws the part where they first differ. */
export function compared(
  actual: Picture,
  expected: Picture,
  given?: Picture,
): Comparison | undefined {
  const differs = differences(expected, actual);
  const y = differs.findIndex((row) => row.includes('x'));
  if (y < 0) return undefined;
  const isLarge = Math.max(differs.length, differs[y].length) > MOST_SHOWN;
  const [left, top] = [differs[y].indexOf('x'), y].map((at) => (isLarge ? Math.max(0, at - 7) : 0));
  const size = isLarge ? 15 : MOST_SHOWN;
  const part = (picture: Picture): Picture =>
    picture.slice(top, top + size).map((row) => Array.from(row).slice(left, left + size));
  const [right, yours] = [part(expected), part(actual)];
  const heading = isLarge ? `A part of the whole, with (${left}, ${top}) at its top left:\n\n` : '';
  const before = given && !isLarge && { given };
  const alone = (picture: Picture): string => sideBySide({ '': picture }).slice(1);
  return {
    drawing: heading + sideBySide({ ...before, expected: right, yours, differs: part(differs) }),
    sides: { expected: alone(right), actual: alone(yours) },
  };
}

const SCREEN_WIDTH = 74;
const GUTTER = '   ';

/** Draws titled pictures in a row: spaced out if there is room, and wrapped if there is none. */
export function sideBySide(pictures: Record<string, Picture>): string {
  const draw = (gap: string): string[][] =>
    Object.entries(pictures).map(([t, p]) => panel(t, p, gap));
  const panels = widthOf(draw(' ')) <= SCREEN_WIDTH ? draw(' ') : draw('');
  const shelves: string[][][] = [];
  for (const next of panels) {
    const last = shelves.at(-1);
    if (last && widthOf([...last, next]) <= SCREEN_WIDTH) last.push(next);
    else shelves.push([next]);
  }
  return shelves.map(join).join('\n\n');
}

function panel(title: string, picture: Picture, gap: string): string[] {
  const cells = picture.map((row) => Array.from(row, String));
  const cellWidth = cells.flat().reduce((widest, cell) => Math.max(widest, cell.length), 1);
  const rows = cells.map((row) =>
    row.map((cell) => cell.padStart(cellWidth)).join(cellWidth > 1 ? ' ' : gap),
  );
  const width = Math.max(title.length, ...rows.map((row) => row.length));
  return [title, ...rows].map((line) => line.padEnd(width));
}

function widthOf(panels: string[][]): number {
  return panels.map(([title]) => title).join(GUTTER).length;
}

function join(panels: string[][]): string {
  const height = Math.max(...panels.map((lines) => lines.length));
  return Array.from({ length: height }, (_, y) =>
    panels
      .map((lines) => lines[y] ?? ' '.repeat(lines[0].length))
      .join(GUTTER)
      .trimEnd(),
  ).join('\n');
}
