// The maze's values in the words of the features. Steps compare these words, so that a failure says
// "south instead of north", and not "3 instead of 1".

import { inspect } from 'node:util';
import type { Grid } from '../../../src/grid/grid';
import type { TextPlace } from '../../../src/grid/input-error';
import type { Point } from '../../../src/grid/point';
import type { Visit } from '../../../src/pipes/loop';
import { Direction, Turn } from '../../../src/pipes/vocabulary';

export function directionsByWord(): Record<string, Direction> {
  const { East, North, West, South } = Direction;
  return { east: East, north: North, west: West, south: South };
}

export function turnsByWord(): Record<string, Turn> {
  return { left: Turn.Left, right: Turn.Right, straight: Turn.Straight };
}

export function showDirection(direction: Direction): string {
  return wordFor(direction, directionsByWord()) ?? `${inspect(direction)}, which is no direction`;
}

export function showTurn(way: Turn | 'blocked'): string {
  if (way === 'blocked') return way;
  return wordFor(way, turnsByWord()) ?? `${inspect(way)}, which is no turn`;
}

/** The order of the sides does not matter, so they are sorted. */
export function showSides(sides: readonly Direction[]): string {
  return sides.map(showDirection).sort().join(', ') || 'no side';
}

export function showPosition({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

export function showPositions(points: readonly Point[]): string {
  return points.map(showPosition).join(' ') || 'no points';
}

/** Reads a text such as `(1, 2) (2, 2)`. */
export function positionsIn(text: string): Point[] {
  const pairs = text.matchAll(/\( *(-?\d+) *, *(-?\d+) *\)/g);
  return Array.from(pairs, ([, x, y]) => ({ x: Number(x), y: Number(y) }));
}

export function showVisit({ position, heading, turn }: Visit): string {
  return `${showPosition(position)} heading ${showDirection(heading)}, going ${showTurn(turn)}`;
}

export function showPlace(place: TextPlace | undefined): string {
  if (!place) return 'no place';
  const { line, column } = place;
  return column === undefined ? `line ${line}` : `line ${line}, column ${column}`;
}

export function showGrid(grid: Grid<string>): string {
  const rows = grid.rows().map((row) => row.join(''));
  return rows.join('\n');
}

function wordFor<T>(value: T, words: Record<string, T>): string | undefined {
  return Object.keys(words).find((word) => words[word] === value);
}
