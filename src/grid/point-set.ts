import { Grid } from './grid';
import { Point } from './point';

/**
 * A set of the points of a rectangle. A plain `Set` would take two equal points for different
 * ones, and a `Set` of `pointKey`s is slow when there are millions.
 */
export class PointSet {
  private readonly members: Point[] = [];
  private readonly flags: Uint8Array;

  /** An empty set, with room for every point of a rectangle of this size. */
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.flags = new Uint8Array(width * height);
  }

  /** The points at which `grid` has `value`. */
  static where<T>(grid: Grid<T>, value: T): PointSet {
    const found = new PointSet(grid.width, grid.height);
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++) if (grid.at(x, y) === value) found.add({ x, y });
    }
    return found;
  }

  /** Each point once, in the order in which they were added. */
  get points(): readonly Point[] {
    return this.members;
  }

  get size(): number {
    return this.members.length;
  }

  /** False for any point outside the rectangle. */
  has({ x, y }: Point): boolean {
    return this.hasRoomFor(x, y) && this.flags[y * this.width + x] === 1;
  }

  /** Throws a `RangeError` outside the rectangle. */
  add(point: Point): void {
    const { x, y } = point;
    if (!this.hasRoomFor(x, y)) {
      throw new RangeError(`(${x}, ${y}) is outside a set ${this.width} wide, ${this.height} high`);
    }
    if (this.has(point)) return;
    this.flags[y * this.width + x] = 1;
    this.members.push(point);
  }

  private hasRoomFor(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }
}
