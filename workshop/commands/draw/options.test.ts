import { expect, test } from '@jest/globals';
import { VIEWS } from '../../views/pictures/views';
import { checkChoices, chooseView, zoomChoices } from './options';

test('--zoom and --tile imply their views', () => {
  expect(chooseView('pipes', {})).toBe(VIEWS.pipes.loop);
  expect(chooseView('pipes', { zoom: true })).toBe(VIEWS.pipes['close-up']);
  expect(chooseView('pipes', { zoom: true, view: 'turns' })).toBe(VIEWS.pipes.turns);
  expect(chooseView('jigsaw', { tile: 0 })).toBe(VIEWS.jigsaw.orientations);
});

test.each<[() => unknown, string]>([
  [() => chooseView('pipes', { view: 'monsters' }), 'Choose from: loop,'],
  [() => chooseView('pipes', { view: 'constructor' }), 'has no view'],
  [() => chooseView('jigsaw', { zoom: true }), '--zoom means nothing'],
  [() => chooseView('pipes', { view: 'strips' }, true), 'Drop --view'],
  [() => zoomChoices('maze.txt'), 'Name a cell'],
  [() => zoomChoices('1,1,500'), '2 to 40 cells'],
  [() => checkChoices({ text: 'S7\nLJ\n' }, { zoom: zoomChoices('2,0') }), 'from 0,0 to 1,1'],
  [() => checkChoices({ text: 'Tile 7:\n' }, { tile: 8 }), 'There is no tile 8'],
])('refusal %# says what is wrong', (choose, message) => {
  expect(choose).toThrow(message);
});
