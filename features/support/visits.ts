import type { DataTable } from '@cucumber/cucumber';
import type { Loop, Visit } from '../../src/pipes/loop';
import { fail, show } from './expect';
import { pointsListed } from './maze-pictures';
import { DIRECTIONS, showDirection, showTurn, TURNS } from './pipes/maze-words';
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

/** Reads visits to the `S`. With one way round left out, they would fail code that is right. */
export function bothWaysIn(table: DataTable): Loop {
  const visits = visitsIn(table);
  const lone = visits.find((visit) => !visits.some((other) => isReverse(visit, other)));
  if (!lone) return visits;
  throw new Error(
    'A loop may be walked either way round, so the table needs a row for each way.\n' +
      `No row is the reverse of ${showVisit(lone)}.`,
  );
}

function isReverse(a: Visit, b: Visit): boolean {
  const isSameCell = showPosition(a.position) === showPosition(b.position);
  return isSameCell && b.heading === (a.heading + a.turn + 2) % 4 && a.turn + b.turn === 0;
}

/** Names the first visit that differs. `name` says which loop is expected. */
export function expectVisits(actual: Loop, expected: Loop, name = 'loop') {
  const longer = listOf(actual).length > expected.length ? actual : expected;
  const n = longer.findIndex((_, index) => !isSameVisit(actual[index], expected[index]));
  if (n < 0) return;
  fail(`${name}[${n}]: ${showVisit(expected[n])}`, `loop[${n}]: ${showVisit(actual[n])}`);
}

function isSameVisit(a: Visit | undefined, b: Visit | undefined): boolean {
  const isSameCell = a?.position?.x === b?.position.x && a?.position?.y === b?.position.y;
  return isSameCell && a?.heading === b?.heading && a?.turn === b?.turn;
}
