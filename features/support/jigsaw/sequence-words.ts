// Sequences in the words of the features. The Jest specs use this too, so it must not load Cucumber.

import type { Sequence } from '../../../src/jigsaw/vocabulary';
import { show } from '../expect';

export function showSequence(sequence: Sequence): string {
  return Array.isArray(sequence) ? `[${sequence.join(', ')}]` : show(sequence);
}
