import { expect, test } from '@jest/globals';
import { trackNamed } from '../../tracks';
import { drawnOf } from '../../tracks/drawn';
import { checkChoices, chooseView } from './options';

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
