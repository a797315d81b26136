import { Given, Then } from '@cucumber/cucumber';
import type { CleanCell } from '../../src/pipes/inside';
import { expectPicture } from '../support/expect';
import { expectMarks, listOf } from '../support/maze-pictures';
import { loopOf, mazeOf, MazeWorld } from '../support/maze-world';
import { inside } from '../support/pipes';
import type { WorldOf } from '../support/world';

type Scanning = WorldOf<{ cleanRow: string }>;

Given('the row {string} of a clean maze', function (this: Scanning, row: string) {
  this.cleanRow = row;
});

Then('the scan marks it {string}', function (this: Scanning, picture: string) {
  const columns = listOf(inside.insideColumns([...this.cleanRow] as CleanCell[]));
  const cells = columns.map((x) => ({ x, y: 0 }));
  expectMarks(cells, picture, 'I', this.cleanRow);
});

Then('the clean maze is:', function (this: MazeWorld, picture: string) {
  const clean = inside.cleanMaze(mazeOf(this), loopOf(this));
  expectPicture(clean.rows(), picture.split('\n'), this.mazeText.split('\n'));
});

Then('the loop encloses the cells marked I:', function (this: MazeWorld, picture: string) {
  expectMarks(inside.enclosedCells(mazeOf(this), loopOf(this)), picture, 'I', this.mazeText);
});
