import { Given, Then } from '@cucumber/cucumber';
import { Measuring, scanRow } from '../support/pipes/area-world';
import { expectPicture } from '../support/expect';
import { expectMarks } from '../support/maze-pictures';
import { findingsOf, loopOf, mazeOf, MazeWorld } from '../support/maze-world';
import { inside } from '../support/pipes';
import { gridRows } from '../support/shapes';

Given('the row {string} of a clean maze', function (this: Measuring, row: string) {
  this.cleanRow = row;
  this.columns = undefined;
});

Then('the scan marks it {string}', function (this: Measuring, picture: string) {
  const cells = (this.columns ?? scanRow(this)).map((x) => ({ x, y: 0 }));
  expectMarks(cells, picture, 'I', this.cleanRow);
});

Then('the clean maze is:', function (this: MazeWorld, picture: string) {
  const clean = findingsOf(this).cleanMaze ?? inside.cleanMaze(mazeOf(this), loopOf(this));
  expectPicture(gridRows(clean), picture.split('\n'), this.mazeText.split('\n'));
});

Then('the loop encloses the cells marked I:', function (this: MazeWorld, picture: string) {
  const cells = findingsOf(this).enclosed ?? inside.enclosedCells(mazeOf(this), loopOf(this));
  expectMarks(cells, picture, 'I', this.mazeText);
});
