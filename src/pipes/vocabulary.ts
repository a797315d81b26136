// The words of the pipe maze. This file is given: no exercise changes it.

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
