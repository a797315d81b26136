import { DataTable, Given, Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import { Point, samePoint } from '../../../src/grid/point';
import { Loop, nextVisit, Visit } from '../../../src/pipes/loop';
import { parseMaze } from '../../../src/pipes/maze';
import type { Direction, Turn } from '../../../src/pipes/vocabulary';
import type { KataWorld } from '../../support/world';
import { expectOneOf } from './expectations';
import { otherWayRound } from './other-way-round';
import { directionsByWord, positionsIn, showVisit, turnsByWord } from './words';

Given(
  'a visit to {position}, heading {direction} and going {turn}',
  function (this: KataWorld, position: Point, heading: Direction, turn: Turn) {
    this.visit = { position, heading, turn };
  },
);

When('the walker walks on', function (this: KataWorld) {
  this.next = nextVisit(parseMaze(this.mazeText), this.visit) ?? null;
  if (this.next) this.visit = this.next;
});

Then(
  'the next visit is to {position}, heading {direction} and going {turn}',
  function (this: KataWorld, position: Point, heading: Direction, turn: Turn) {
    expect(showNext(this.next)).toBe(showVisit({ position, heading, turn }));
  },
);

Then('there is no next visit', function (this: KataWorld) {
  expect(showNext(this.next)).toBe('no visit');
});

Then("the loop's first visit is one of:", function (this: KataWorld, table: DataTable) {
  expectOneOf(showVisit(this.loop[0]), visitsIn(table).map(showVisit));
});

Then('the loop is:', function (this: KataWorld, table: DataTable) {
  expectVisits(this.loop, visitsIn(table));
});

Then('the loop, this way round or the other, is:', function (this: KataWorld, table: DataTable) {
  const listed = visitsIn(table);
  const reversed = otherWayRound(listed);
  const isReversed = this.loop.length > 1 && samePoint(this.loop[1].position, reversed[1].position);
  if (isReversed) expectVisits(this.loop, reversed, ', with the table read backwards');
  else expectVisits(this.loop, listed);
});

function showNext(next: Visit | null): string {
  return next === null ? 'no visit' : showVisit(next);
}

function visitsIn(table: DataTable): Loop {
  return table.hashes().map(({ cell, heading, turn }) => ({
    position: positionsIn(cell)[0],
    heading: directionsByWord()[heading],
    turn: turnsByWord()[turn],
  }));
}

/** Compares one visit at a time, so that a failure names the first that is wrong. */
function expectVisits(yours: Loop, expected: Loop, remark = ''): void {
  expect(`${yours.length} visits`).toBe(`${expected.length} visits`);
  for (const [n, visit] of expected.entries()) {
    const label = `loop[${n}]${remark}: `;
    expect(label + showVisit(yours[n])).toBe(label + showVisit(visit));
  }
}
