import { defineParameterType } from '@cucumber/cucumber';
import type { Sequence, Transform } from '../../src/jigsaw/vocabulary';
import { show } from './expect';
import { grid } from './grid';
import { words } from './jigsaw';
import { showSequence } from './jigsaw/sequence-words';
import { transforms } from './jigsaw/tools';

export { showSequence };

const NAMES = [
  'NoOp',
  'Clockwise90',
  'Clockwise180',
  'Clockwise270',
  'FlipHorizontal',
  'FlipVertical',
];
const NAME = `(?:${NAMES.join('|')})`;
const SEQUENCE = `${NAME}(?:, ?${NAME})*`;

defineParameterType({ name: 'transform', regexp: new RegExp(NAME), transformer: (name) => name });
defineParameterType({ name: 'sequence', regexp: new RegExp(SEQUENCE), transformer: readSequence });

/** Reads `Clockwise90, FlipVertical`. */
export function readSequence(text: string): Sequence {
  if (!new RegExp(`^${SEQUENCE}$`).test(text))
    throw new Error(
      `"${text}" is not a sequence. Use these, with commas between:\n${NAMES.join(', ')}`,
    );
  return text.split(/, ?/) as Transform[];
}

/** Shows a sequence as the one of the eight `ORIENTATIONS` that does the same. */
export function showOrientation(sequence: Sequence): string {
  if (!Array.isArray(sequence)) return show(sequence);
  const probe = grid.Grid.fromRows(['ab', 'cd']);
  const effect = (of: Sequence) => transforms.applySequence(probe, of).rows().join();
  const wanted = effect(sequence);
  return showSequence(words.ORIENTATIONS.find((one) => effect(one) === wanted) ?? sequence);
}
