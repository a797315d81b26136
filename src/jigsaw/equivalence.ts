// Two sequences are the same transform if they do the same to an image whose pixels all differ.
// So there is nothing to reason out: run them all, and group them by what comes out.

import { Grid } from '../grid/grid';
import { applySequence } from './transforms';
import { FLIPS, ROTATIONS, Sequence } from './vocabulary';

/**
 * Text that is the same for two images exactly when they have the same shape, and the same shade in
 * each place. A shade is any whole number from 0.
 */
export function fingerprint(image: Grid<number>): string {
  return JSON.stringify(image.rows());
}

/**
 * The 18 sequences worth trying, in any order: NoOp; each rotation and each flip alone; each
 * rotation followed by each flip; and each flip followed by each rotation.
 */
export function candidateSequences(): Sequence[] {
  return [
    ['NoOp'],
    ...[...ROTATIONS, ...FLIPS].map((alone) => [alone]),
    ...ROTATIONS.flatMap((rotation) => FLIPS.map((flip) => [rotation, flip])),
    ...FLIPS.flatMap((flip) => ROTATIONS.map((rotation) => [flip, rotation])),
  ];
}

/**
 * Sorts `sequences` into classes: two share a class when they make `probe` look the same. The
 * classes, and the sequences in each, may come in any order. A sequence that is given twice is
 * listed twice. The probe may be any rectangle, and neither argument is changed.
 */
export function classify(sequences: readonly Sequence[], probe: Grid<number>): Sequence[][] {
  const classes = new Map<string, Sequence[]>();
  for (const sequence of sequences) {
    const result = fingerprint(applySequence(probe, sequence));
    classes.set(result, [...(classes.get(result) ?? []), sequence]);
  }
  return [...classes.values()];
}
