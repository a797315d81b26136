import { GeneratedPuzzle, GenerateOptions, PuzzleName } from './generated';
import { generateJigsaw, JIGSAW_KINDS } from './jigsaw/generator/generate';
import { generatePipes, PIPES_KINDS } from './pipes/generator/generate';

/** The awkward features that each generator can build in, and what they mean. */
export const KINDS: Record<PuzzleName, Readonly<Record<string, string>>> = {
  pipes: PIPES_KINDS,
  jigsaw: JIGSAW_KINDS,
};

export function isPuzzleName(word: string): word is PuzzleName {
  return Object.hasOwn(KINDS, word);
}

export function generate(puzzle: PuzzleName, options: GenerateOptions): GeneratedPuzzle {
  return puzzle === 'pipes' ? generatePipes(options) : generateJigsaw(options);
}
