import { Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import type { Point } from '../../../src/grid/point';
import { distances, farthest, traceLoop } from '../../../src/pipes/loop';
import { parseMaze } from '../../../src/pipes/maze';
import type { KataWorld } from '../../support/world';
import {
  expectMarks,
  expectOneOf,
  expectRefusal,
  placeOfRefusal,
  pointsMarked,
} from './expectations';
import { positionsIn, showPlace, showPosition, showPositions } from './words';

When('the loop is traced', function (this: KataWorld) {
  this.loop = traceLoop(parseMaze(this.mazeText));
});

Then('the loop begins at {position}', function (this: KataWorld, expected: Point) {
  expect(showPosition(this.loop[0].position)).toBe(showPosition(expected));
});

Then('the loop is {int} cell(s) long', function (this: KataWorld, expected: number) {
  expect(this.loop.length).toBe(expected);
});

Then('the loop runs through the cells marked *:', function (this: KataWorld, picture: string) {
  const cells = this.loop.map((visit) => visit.position);
  expectMarks(cells, picture, '*', this.mazeText);
});

Then('the loop visits these cells in order:', function (this: KataWorld, expected: string) {
  const cells = this.loop.map((visit) => visit.position);
  expect(showPositions(cells)).toBe(showPositions(positionsIn(expected)));
});

Then('tracing the loop is refused', function (this: KataWorld) {
  const maze = parseMaze(this.mazeText);
  expectRefusal(() => traceLoop(maze));
});

Then(
  'tracing the loop is refused, at one of the places marked x:',
  function (this: KataWorld, picture: string) {
    const maze = parseMaze(this.mazeText);
    const place = placeOfRefusal(() => traceLoop(maze));
    const marked = pointsMarked(picture, 'x').map(({ x, y }) => ({ line: y + 1, column: x + 1 }));
    expectOneOf(showPlace(place), marked.map(showPlace));
  },
);

Then('the distances along the loop are:', function (this: KataWorld, picture: string) {
  const yours = distances(this.loop);
  expect(`${yours.length} distances`).toBe(`${this.loop.length} distances`);

  const { cells } = parseMaze(this.mazeText);
  const rows = cells.rows().map((row) => row.map(() => '.'));
  this.loop.forEach(({ position: { x, y } }, n) => (rows[y][x] = String(yours[n])));
  // The picture may have more spaces, to line up numbers of different lengths.
  const expected = picture.split('\n').map((row) => row.trim().replace(/ +/g, ' '));
  expect(rows.map((row) => row.join(' ')).join('\n')).toBe(expected.join('\n'));
});

Then("the loop's farthest cell is {int} move(s) away", function (this: KataWorld, moves: number) {
  expect(farthest(this.loop)).toBe(moves);
});
