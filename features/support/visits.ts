import type { DataTable } from '@cucumber/cucumber';
import type { Loop, Visit } from '../../src/pipes/loop';
import { DIRECTIONS, showDirection, showTurn, TURNS } from './compass';
import { fail, show } from './expect';
import { listOf, pointsListed } from './maze-pictures';
import { showPosition } from './places';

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

/** Names the first visit that differs. */
export function expectVisits(actual: Loop, expected: Loop) {
  for (let index = 0; index < Math.max(listOf(actual).length, expected.length); index++) {
    const [yours, right] = [actual, expected].map((loop) => showVisit(loop[index]));
    if (yours !== right) fail(`loop[${index}]: ${right}`, `loop[${index}]: ${yours}`);
  }
}
