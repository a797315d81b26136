import { Given, Then, When } from '@cucumber/cucumber';
import type { Sequence, Transform } from '../../src/jigsaw/vocabulary';
import { expectPicture } from '../support/expect';
import { grid } from '../support/grid';
import { image, transforms } from '../support/jigsaw';
import { imageOf, ImageWorld } from '../support/jigsaw/image-world';
import { rowsOf } from '../support/tile-box';

/** The released name of `ImageWorld`, which a participant's own steps may import. */
export type Easel = ImageWorld;

Given('the image:', function (this: ImageWorld, drawing: string) {
  this.givenImage = drawing.split('\n');
  this.image = grid.Grid.fromRows(this.givenImage);
});

When('the image is transformed by {transform}', function (this: ImageWorld, by: Transform) {
  this.image = transforms.transform(imageOf(this), by);
});

When(
  'the image goes through the sequence {sequence}',
  function (this: ImageWorld, sequence: Sequence) {
    this.image = transforms.applySequence(imageOf(this), sequence);
  },
);

When('the image loses its border', function (this: ImageWorld) {
  this.image = image.removeBorder(imageOf(this));
});

Then('the image is:', function (this: ImageWorld, drawing: string) {
  expectPicture(rowsOf(imageOf(this)), drawing.split('\n'), this.givenImage);
});
