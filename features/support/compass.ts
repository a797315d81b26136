import { defineParameterType } from '@cucumber/cucumber';
import type { Direction, Turn } from '../../src/pipes/vocabulary';
import { show } from './expect';

export const DIRECTIONS: Record<string, Direction> = { east: 0, north: 1, west: 2, south: 3 };
export const TURNS: Record<string, Turn> = { right: -1, straight: 0, left: 1 };

defineParameterType({
  name: 'direction',
  regexp: /east|north|west|south/,
  transformer: (word) => DIRECTIONS[word],
});

/** `east`, `east and north`, `east, north and west`, `east then north`. */
defineParameterType({
  name: 'directions',
  regexp: /(?:east|north|west|south)(?:(?:, ?| and | then )(?:east|north|west|south))*/,
  transformer: (list) => list.split(/, ?| and | then /).map((word) => DIRECTIONS[word]),
});

defineParameterType({
  name: 'turn',
  regexp: /left|right|straight/,
  transformer: (word) => TURNS[word],
});

export function showDirection(direction: Direction): string {
  return wordFor(direction, DIRECTIONS) ?? `${show(direction)}, which is no direction`;
}

export function showTurn(turn: Turn): string {
  return wordFor(turn, TURNS) ?? `${show(turn)}, which is no turn`;
}

function wordFor(value: unknown, words: Record<string, unknown>): string | undefined {
  return Object.keys(words).find((word) => words[word] === value);
}
