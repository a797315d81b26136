import { Then, When } from '@cucumber/cucumber';
import { expectIds, JigsawText, read } from '../../support/jigsaw/text-world';

When('the jigsaw text is read', function (this: JigsawText) {
  this.tilesRead = read(this);
});

Then('the result is the tile(s) {ids}', expectIds);
