import { Then } from '@cucumber/cucumber';
import { expect } from 'expect';
import type { Point } from '../../../src/grid/point';
import { parseMaze } from '../../../src/pipes/maze';
import { connectedSides, pipeAt, startCandidates } from '../../../src/pipes/start';
import type { Direction, Pipe } from '../../../src/pipes/vocabulary';
import type { KataWorld } from '../../support/world';
import { showSides } from './words';

Then(
  'the pipe that shows at {position} is {pipe}',
  function (this: KataWorld, position: Point, expected: Pipe) {
    expect(pipeAt(parseMaze(this.mazeText), position)).toBe(expected);
  },
);

Then('no pipe shows at {position}', function (this: KataWorld, position: Point) {
  expect(pipeAt(parseMaze(this.mazeText), position)).toBe(undefined);
});

Then('a pipe points at S from the {directions}', function (this: KataWorld, sides: Direction[]) {
  expect(showSides(connectedSides(parseMaze(this.mazeText)))).toBe(showSides(sides));
});

Then('no pipe points at S', function (this: KataWorld) {
  expect(showSides(connectedSides(parseMaze(this.mazeText)))).toBe('no side');
});

Then('the pipe under S could be {pipes}', function (this: KataWorld, expected: Pipe[]) {
  expect(showPipes(startCandidates(parseMaze(this.mazeText)))).toBe(showPipes(expected));
});

Then('no pipe could lie under S', function (this: KataWorld) {
  expect(showPipes(startCandidates(parseMaze(this.mazeText)))).toBe('no pipe');
});

/** The order of the pipes does not matter, so they are sorted. */
function showPipes(pipes: readonly Pipe[]): string {
  const quoted = pipes.map((pipe) => `"${pipe}"`);
  return quoted.sort().join(', ') || 'no pipe';
}
