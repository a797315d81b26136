/** A place on a grid. `x` grows east and `y` grows south, both from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Points are objects, so `===` cannot compare them. */
export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Text that stands for a point in a `Set` or a `Map`, such as `"3,4"`. */
export function pointKey({ x, y }: Point): string {
  return `${x},${y}`;
}
