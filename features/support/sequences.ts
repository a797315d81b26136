import { defineParameterType } from '@cucumber/cucumber';
import type { Sequence, Transform } from '../../src/jigsaw/vocabulary';
import { show } from './expect';
import { grid } from './grid';
import { transforms, words } from './jigsaw';
import { showSequence } from './jigsaw/sequence-words';

export { showSequence };

const NAME = '(?:NoOp|Clockwise(?:90|180|270)|Flip(?:Horizontal|Vertical))';
const SEQUENCE = `${NAME}(?:, ?${NAME})*`;

defineParameterType({ name: 'transform', regexp: new RegExp(NAME), transformer: (name) => name });
defineParameterType({ name: 'sequence', regexp: new RegExp(SEQUENCE), transformer: readSequence });

/** Reads `Clockwise90, FlipVertical`. */
export function readSequence(text: string): Sequence {
  if (!new RegExp(`^${SEQUENCE}$`).test(text)) throw new Error(`"${text}" is not a sequence`);
  return text.split(/, ?/) as Transform[];
}

/** Shows a sequence as the one of the eight `ORIENTATIONS` that does the same. */
export function showOrientation(sequence: Sequence): string {
  if (!Array.isArray(sequence)) return show(sequence);
  const probe = grid.Grid.fromRows(['ab', 'cd']);
  const effect = (of: Sequence) => transforms.applySequence(probe, of).rows().join();
  return showSequence(words.ORIENTATIONS.find((o) => effect(o) === effect(sequence)) ?? sequence);
}
