import { trackNamed } from '..';
import { GeneratedPuzzle, GenerateOptions } from '../generated';

export function generate(puzzle: string, options: GenerateOptions): GeneratedPuzzle {
  return trackNamed(puzzle).generator.generate(options);
}
