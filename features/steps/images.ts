import { Given, Then, When } from '@cucumber/cucumber';
import type { Image, Sequence, Transform } from '../../src/jigsaw/vocabulary';
import { expectPicture } from '../support/expect';
import { grid } from '../support/grid';
import { image, transforms } from '../support/jigsaw';
import { rowsOf } from '../support/tile-box';
import type { WorldOf } from '../support/world';

export type Easel = WorldOf<{ image: Image; givenImage?: string[] }>;

Given('the image:', function (this: Easel, drawing: string) {
  this.givenImage = drawing.split('\n');
  this.image = grid.Grid.fromRows(this.givenImage);
});

When('the image is transformed by {transform}', function (this: Easel, by: Transform) {
  this.image = transforms.transform(this.image, by);
});

When('the image goes through the sequence {sequence}', function (this: Easel, sequence: Sequence) {
  this.image = transforms.applySequence(this.image, sequence);
});

When('the image loses its border', function (this: Easel) {
  this.image = image.removeBorder(this.image);
});

Then('the image is:', function (this: Easel, drawing: string) {
  expectPicture(rowsOf(this.image), drawing.split('\n'), this.givenImage);
});
