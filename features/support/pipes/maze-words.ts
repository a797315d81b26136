// The maze's values in the words of the features. The Jest specs use this too, so it must not load
// Cucumber.

import type { Point } from '../../../src/grid/point';
import type { Direction, Pipe, Turn } from '../../../src/pipes/vocabulary';
import { show } from '../expect';
import { showPosition } from '../places';
import { listOf } from '../shapes';

export const DIRECTIONS: Record<string, Direction> = { east: 0, north: 1, west: 2, south: 3 };
export const TURNS: Record<string, Turn> = { right: -1, straight: 0, left: 1 };

export function showDirection(direction: Direction | undefined): string {
  if (direction === undefined) return 'undefined';
  return wordFor(direction, DIRECTIONS) ?? `${show(direction)}, which is no direction`;
}

export function showTurn(turn: Turn | 'blocked'): string {
  if (turn === 'blocked') return turn;
  return wordFor(turn, TURNS) ?? `${show(turn)}, which is no turn`;
}

export function showPipe(pipe: Pipe | undefined): string {
  return typeof pipe === 'string' ? `"${pipe}"` : show(pipe);
}

export function showPoints(points: readonly Point[]): string {
  return listOf(points).map(showPosition).join(' ') || 'no points';
}

function wordFor(value: unknown, words: Record<string, unknown>): string | undefined {
  return Object.keys(words).find((word) => words[word] === value);
}

export function showMoves(moves: readonly Direction[]): string {
  return listOf(moves).map(showDirection).join(' then ') || 'no move';
}
