import { Point } from './point';

/**
 * A read-only rectangle of values. A grid is a view: it holds a way to look values up, not the
 * values, so one grid can be defined by another and nothing is copied.
 *
 *     const topRow = new Grid(image.width, 1, (x) => image.at(x, 0));
 */
export class Grid<T> {
  constructor(
    readonly width: number,
    readonly height: number,
    private readonly lookUp: (x: number, y: number) => T,
  ) {}

  /** The grid with these rows, top to bottom. They must all be as long as the first. */
  static fromRows<T>(rows: readonly ArrayLike<T>[]): Grid<T> {
    const width = rows.length > 0 ? rows[0].length : 0;
    // Twice, for speed: a look-up that has met both strings and arrays is slower at each.
    return typeof rows[0] === 'string'
      ? new Grid(width, rows.length, (x, y) => rows[y][x])
      : new Grid(width, rows.length, (x, y) => rows[y][x]);
  }

  /** The value in column `x` of row `y`. Throws a `RangeError` outside the grid. */
  at(x: number, y: number): T {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height) return this.lookUp(x, y);
    throw new RangeError(`(${x}, ${y}) is outside a grid ${this.width} wide, ${this.height} high`);
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** Row `y`, left to right. */
  row(y: number): T[] {
    const values: T[] = [];
    for (let x = 0; x < this.width; x++) values.push(this.at(x, y));
    return values;
  }

  /** Column `x`, top to bottom. */
  column(x: number): T[] {
    const values: T[] = [];
    for (let y = 0; y < this.height; y++) values.push(this.at(x, y));
    return values;
  }

  /** Every row, top to bottom. */
  rows(): T[][] {
    return range(this.height).map((y) => this.row(y));
  }

  /** Every point, in reading order. */
  points(): Point[] {
    return range(this.height).flatMap((y) => range(this.width).map((x) => ({ x, y })));
  }

  /** Makes `console.log(grid)` show the values. */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    const rows = this.rows().map((row) => row.join(' '));
    return [`Grid ${this.width}×${this.height}`, ...rows].join('\n');
  }
}

/** The numbers from 0 up to, but not including, `count`. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let n = 0; n < count; n++) numbers.push(n);
  return numbers;
}
