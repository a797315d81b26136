import { Answers } from '../course/verdict';
import { Refusal } from '../shared/refusal';

export type { Answers };

/** A puzzle whose answers are known from the way in which it was built. */
export interface GeneratedPuzzle extends Answers {
  /** The name of its track. */
  readonly puzzle: string;
  readonly text: string;
}

export interface GenerateOptions {
  readonly seed: number;
  /** Cells or tiles along a side. By default, as many as a real input has. */
  readonly size?: number;
  /** Makes a rectangle, `size` wide. */
  readonly height?: number;
  /** Jigsaws only: pixels along a tile's side. */
  readonly tileSide?: number;
  /** Awkward features to build in. Each generator lists its own. */
  readonly kinds?: readonly string[];
}

/** A generator that builds each puzzle once. The checks of a file ask for the same ones. */
export function remembering<Built>(build: (options: GenerateOptions) => Built): typeof build {
  const built = new Map<string, Built>();
  return (options) => {
    const key = JSON.stringify(options);
    const puzzle = built.get(key) ?? build(options);
    built.set(key, puzzle);
    return puzzle;
  };
}

/** The kinds that were asked for. Throws a `Refusal` at one that is not `known`. */
export function readKinds<Kind extends string>(
  noun: string,
  known: Record<Kind, string>,
  names: readonly string[] = [],
): Set<Kind> {
  const isKind = (name: string): name is Kind => Object.hasOwn(known, name);
  const unknown = names.find((name) => !isKind(name));
  if (unknown === undefined) return new Set(names.filter(isKind));
  const choices = Object.keys(known).join(', ');
  throw new Refusal(`There is no kind of ${noun} called "${unknown}". Choose from: ${choices}.`);
}
