import type { DataTable } from '@cucumber/cucumber';
import type { Loop, Visit } from '../../src/pipes/loop';
import { fail, show } from './expect';
import { pointsListed } from './maze-pictures';
import { DIRECTIONS, showDirection, showTurn, TURNS } from './maze-words';
import { showPosition } from './places';
import { listOf } from './shapes';

export function showVisit(visit: Visit | undefined): string {
  if (visit === undefined) return 'no visit';
  if (typeof visit !== 'object' || visit === null) return show(visit);
  const { position, heading, turn } = visit;
  return `${showPosition(position)} heading ${showDirection(heading)}, going ${showTurn(turn)}`;
}

/** Reads a table with the columns `cell`, `heading` and `turn`. */
export function visitsIn(table: DataTable): Loop {
  return table.hashes().map(({ cell, heading, turn }) => ({
    position: pointsListed(cell)[0],
    heading: DIRECTIONS[heading],
    turn: TURNS[turn],
  }));
}

/** Names the first visit that differs. `name` says which loop is expected. */
export function expectVisits(actual: Loop, expected: Loop, name = 'loop') {
  for (let index = 0; index < Math.max(listOf(actual).length, expected.length); index++) {
    const [yours, right] = [actual, expected].map((loop) => showVisit(loop[index]));
    if (yours !== right) fail(`${name}[${index}]: ${right}`, `loop[${index}]: ${yours}`);
  }
}
