import { Given, Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import { Grid } from '../../../src/grid/grid';
import { joinImage, joinWithBorders, removeBorder } from '../../../src/jigsaw/image';
import { applySequence, transform } from '../../../src/jigsaw/transforms';
import type { Sequence, Transform } from '../../../src/jigsaw/vocabulary';
import type { KataWorld } from '../../support/world';
import { showGrid } from './words';

Given('the image:', function (this: KataWorld, drawing: string) {
  this.image = Grid.fromRows(drawing.split('\n'));
});

When('the image is transformed by {transform}', function (this: KataWorld, by: Transform) {
  this.image = transform(this.image, by);
});

When('the image goes through the sequence {sequence}', function (this: KataWorld, all: Sequence) {
  this.image = applySequence(this.image, all);
});

When('the image loses its border', function (this: KataWorld) {
  this.image = removeBorder(this.image);
});

When('the tiles are joined with their borders', function (this: KataWorld) {
  this.image = joinWithBorders(this.arrangement);
});

When('the tiles are joined without their borders', function (this: KataWorld) {
  this.image = joinImage(this.arrangement);
});

Then('the image is:', function (this: KataWorld, expected: string) {
  expect(showGrid(this.image)).toBe(expected);
});

Then('{transform} leaves the image as it is', function (this: KataWorld, by: Transform) {
  expect(showGrid(transform(this.image, by))).toBe(showGrid(this.image));
});
