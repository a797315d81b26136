import { Given, Then } from '@cucumber/cucumber';
import { expect } from 'expect';
import { CleanCell, cleanMaze, enclosedCells, insideColumns } from '../../../src/pipes/inside';
import { parseMaze } from '../../../src/pipes/maze';
import type { KataWorld } from '../../support/world';
import { expectMarks } from './expectations';
import { showGrid } from './words';

Given('the row {string} of a clean maze', function (this: KataWorld, row: string) {
  this.cleanRow = row;
});

Then('the scan marks it {string}', function (this: KataWorld, picture: string) {
  const columns = insideColumns([...this.cleanRow] as CleanCell[]);
  const cells = columns.map((x) => ({ x, y: 0 }));
  expectMarks(cells, picture, 'I', this.cleanRow);
});

Then('the clean maze is:', function (this: KataWorld, expected: string) {
  expect(showGrid(cleanMaze(parseMaze(this.mazeText), this.loop))).toBe(expected);
});

Then('the loop encloses the cells marked I:', function (this: KataWorld, picture: string) {
  const cells = enclosedCells(parseMaze(this.mazeText), this.loop);
  expectMarks(cells, picture, 'I', this.mazeText);
});
