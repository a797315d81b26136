import { Given, Then } from '@cucumber/cucumber';
import { expect } from 'expect';
import type { Point } from '../../../src/grid/point';
import { parseMaze } from '../../../src/pipes/maze';
import type { KataWorld } from '../../support/world';
import { expectRefusal, placeOfRefusal } from './expectations';
import { showGrid, showPlace, showPosition } from './words';

Given('the maze:', function (this: KataWorld, text: string) {
  this.mazeText = text;
});

Then("the maze's cells are:", function (this: KataWorld, expected: string) {
  expect(showGrid(parseMaze(this.mazeText).cells)).toBe(expected);
});

Then(
  'the maze is {int} cell(s) wide and {int} high',
  function (this: KataWorld, width: number, height: number) {
    const { cells } = parseMaze(this.mazeText);
    expect(`${cells.width} wide, ${cells.height} high`).toBe(`${width} wide, ${height} high`);
  },
);

Then(
  'the maze has {string} at {position}',
  function (this: KataWorld, expected: string, { x, y }: Point) {
    expect(parseMaze(this.mazeText).cells.at(x, y)).toBe(expected);
  },
);

Then('the maze starts at {position}', function (this: KataWorld, expected: Point) {
  expect(showPosition(parseMaze(this.mazeText).start)).toBe(showPosition(expected));
});

Then(
  "the maze's row y = {int} comes from line {int}",
  function (this: KataWorld, y: number, line: number) {
    expect(`line ${parseMaze(this.mazeText).lines[y].number}`).toBe(`line ${line}`);
  },
);

Then('the maze is refused', function (this: KataWorld) {
  expectRefusal(() => parseMaze(this.mazeText));
});

Then('the maze is refused at line {int}', function (this: KataWorld, line: number) {
  const place = placeOfRefusal(() => parseMaze(this.mazeText));
  expect(showPlace(place && { line: place.line })).toBe(showPlace({ line }));
});

Then(
  'the maze is refused at line {int}, column {int}',
  function (this: KataWorld, line: number, column: number) {
    const place = placeOfRefusal(() => parseMaze(this.mazeText));
    expect(showPlace(place)).toBe(showPlace({ line, column }));
  },
);
