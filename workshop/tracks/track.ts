// What the tool asks of a track that has a puzzle. docs/authoring.md shows how to add one.

import { Drawings } from './draw/drawings';
import { Answers, GeneratedPuzzle, GenerateOptions } from './generated';
import { SavedLine } from './reading/lines';

export interface Track {
  /** As in exercises/course.json. */
  readonly name: string;
  /** What one puzzle is called in a sentence, after "a". */
  readonly noun: string;
  readonly reader: Reader;
  readonly generator: Generator;
  /** Both answers, by the code that is in `src/` now. It is called in the guarded child only. */
  solve(text: string): Answers;
  /** Loads the drawing code, which `npm test` should not pay for. */
  drawings?(): Drawings;
}

export interface Reader {
  /** For messages: what a puzzle is made of, and the most lines that it may have. */
  readonly looks: string;
  readonly limit: string;
  /** Whether the line could be part of this puzzle. The track that knows most lines gets the file. */
  recognises(line: string): boolean;
  /** The lines in the clean form that the exercises read. Throws a `Fault` if they have none. */
  tidy(lines: readonly SavedLine[]): SavedLine[];
  /** For an error of `src/` that has no place: the tidy line of whatever its message names. */
  lineNamedIn?(message: string, lines: readonly SavedLine[]): SavedLine | undefined;
}

export interface Generator {
  /** What `--size` counts. */
  readonly unit: string;
  /** The awkward features that it can build in, and what they mean. */
  readonly kinds: Readonly<Record<string, string>>;
  /** For `judge`: the kinds that real inputs have too, and sizes below the real one that suit every kind. */
  readonly realKinds?: readonly string[];
  readonly smallSizes?: readonly number[];
  /** Whether a puzzle of those kinds has nothing, by chance, that real inputs never have. */
  isLikeReal?(text: string, options: GenerateOptions): boolean;
  /** Its own options of `generate`, each a whole number, and what they mean. */
  readonly options?: Readonly<Record<`--${string} <n>`, string>>;
  /** Throws a `Refusal` if no puzzle could be as `options` ask. */
  generate(options: GenerateOptions): GeneratedPuzzle;
}
