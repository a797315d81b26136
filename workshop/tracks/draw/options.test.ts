import { expect, test } from '@jest/globals';
import { trackNamed } from '..';
import { drawnOf } from './drawn';
import { checkChoices, checkSize, chooseView } from './options';

const [pipes, jigsaw] = drawnOf(['pipes', 'jigsaw'].map(trackNamed));
const zoomChoices = pipes.options.zoom.parse;

test('--zoom and --tile imply their views', () => {
  expect(chooseView(pipes, {})).toBe(pipes.views.loop);
  expect(chooseView(pipes, { zoom: true })).toBe(pipes.views['close-up']);
  expect(chooseView(pipes, { zoom: true, view: 'turns' })).toBe(pipes.views.turns);
  expect(chooseView(jigsaw, { tile: 0 })).toBe(jigsaw.views.orientations);
});

test.each<[() => unknown, string]>([
  [() => chooseView(pipes, { view: 'monsters' }), 'Choose from: loop,'],
  [() => chooseView(pipes, { view: 'constructor' }), 'has no view'],
  [() => chooseView(jigsaw, { zoom: true }), '--zoom means nothing'],
  [() => chooseView(pipes, { view: 'strips' }, true), 'Drop --view'],
  [() => zoomChoices('maze.txt'), 'Name a cell'],
  [() => zoomChoices('1,1,500'), '2 to 40 cells'],
  [() => checkChoices(pipes, 'S7\nLJ\n', { zoom: zoomChoices('2,0') }), 'from 0,0 to 1,1'],
  [() => checkChoices(jigsaw, 'Tile 7:\n', { tile: 8 }), 'There is no tile 8'],
])('refusal %# says what is wrong', (choose, message) => {
  expect(choose).toThrow(message);
});

test('a puzzle is drawn up to the limit, and refused above it', () => {
  const maze = (height) => ({ name: 'm.txt', text: `${'.'.repeat(500)}\n`.repeat(height) });
  const tiles = (count) => ({
    name: 'j.txt',
    text: `Tile 1:\n${'#.#.#.#.#.\n'.repeat(10)}\n`.repeat(count),
  });
  expect(() => checkSize(pipes, maze(500))).not.toThrow();
  expect(() => checkSize(pipes, maze(501))).toThrow(
    /^m.txt: .*250,500 cells.*limit.*250,000 cells/,
  );
  expect(() => checkSize(jigsaw, tiles(2500))).not.toThrow();
  expect(() => checkSize(jigsaw, tiles(2501))).toThrow('250,100 pixels');
});
