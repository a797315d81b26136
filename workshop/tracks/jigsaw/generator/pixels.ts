/** A rectangle of `#` and `.`, one string a row. */
export type Rows = readonly string[];

/** One of the eight ways to lie, numbered 0 to 7: each bit is a mirror. */
export function orient(rows: Rows, way: number): Rows {
  const crossed = way & 1 ? transpose(rows) : rows;
  const mirrored = way & 2 ? crossed.map(backwards) : crossed;
  return way & 4 ? mirrored.toReversed() : mirrored;
}

export function backwards(row: string): string {
  return [...row].reverse().join('');
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function transpose(rows: Rows): Rows {
  return times(rows[0].length, (x) => rows.map((row) => row[x]).join(''));
}
