// The words of the pipe maze. This file is given: no exercise changes it.

import { TextPlace } from '../grid/input-error';
import { Line } from '../grid/lines';
import { Point } from '../grid/point';

/** The compass, numbered anticlockwise from east, as angles are. North is up the screen. */
export enum Direction {
  East = 0,
  North = 1,
  West = 2,
  South = 3,
}

/** A change of heading, in quarter turns anticlockwise. */
export enum Turn {
  Right = -1,
  Straight = 0,
  Left = 1,
}

export const DIRECTIONS: readonly Direction[] = [
  Direction.East,
  Direction.North,
  Direction.West,
  Direction.South,
];

/** A pipe joins two sides of its cell. Exercise 02 says which. */
export type Pipe = '-' | '|' | 'L' | 'J' | '7' | 'F';

export const PIPES: readonly Pipe[] = ['-', '|', 'L', 'J', '7', 'F'];

/** A square of the maze: a pipe, ground, or the start, which hides a pipe. */
export type Cell = Pipe | '.' | 'S';

/** Whether `symbol` may stand in a maze. Where it says yes, TypeScript knows that it is a `Cell`. */
export function isCell(symbol: string): symbol is Cell {
  return symbol.length === 1 && isRow(symbol);
}

/** Whether every symbol of `text` is a `Cell`. If so, `Grid.fromRows` takes it as it is. */
export function isRow(text: string): text is string & ArrayLike<Cell> {
  return /^[-|LJ7F.S]*$/.test(text);
}

/** The line and column at which the cell at `point` is written, for an `InputError`. */
export function placeOf({ x, y }: Point, lines: readonly Line[]): TextPlace {
  // Just past the end of a row is still a place in the text: where a short row lacks a cell.
  if (x < 0 || y < 0 || y >= lines.length) {
    throw new RangeError(`(${x}, ${y}) is outside the maze, so it has no line and column`);
  }
  return { line: lines[y].number, column: x + 1 };
}
