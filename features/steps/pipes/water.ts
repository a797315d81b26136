import { Given, Then, When } from '@cucumber/cucumber';
import type { Direction, Pipe } from '../../../src/pipes/vocabulary';
import { expectSame } from '../../support/expect';
import { showDirection } from '../../support/pipes/maze-words';
import { pipes } from '../../support/pipes';
import { needs, WorldOf } from '../../support/world';

type Flow = WorldOf<{ pipe: Pipe; exit: Direction | undefined }>;

const exitOf = (world: Flow) => needs(world, 'exit', 'When water flows in on its … side');

Given('a/an {pipe} pipe', function (this: Flow, pipe: Pipe) {
  this.pipe = pipe;
});

When('water flows in on its {direction} side', function (this: Flow, side: Direction) {
  this.exit = pipes.otherEnd(needs(this, 'pipe', 'Given a … pipe'), side);
});

Then('the water flows out on its {direction} side', function (this: Flow, expected: Direction) {
  expectSame(exitOf(this), expected, showDirection);
});

Then('no water flows out', function (this: Flow) {
  expectSame(exitOf(this), undefined, showDirection);
});
