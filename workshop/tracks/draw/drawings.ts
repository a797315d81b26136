// What `draw`, the book and the figures ask of a track. `Layers` is the data of its trace, and
// `Choices` the values of its options of `draw`.

import { GridStyle } from './grid-style';
import { Layer, Subject, Trace } from './layer';
import { Scene } from './pages/page';
import { Drawing, Picture } from './pictures/picture';

/** How the tool sees any track's layers or choices. */
export type Values = Record<string, unknown>;

export interface Drawings<Layers = Values, Choices = Values> {
  readonly layers: { readonly [Name in keyof Layers]: Layer<Layers[Name], keyof Layers> };
  /** The first is the default. */
  readonly views: Readonly<Record<string, View<Layers, Choices>>>;
  readonly options?: { readonly [Name in keyof Choices]-?: DrawOption<Choices[Name]> };
  readonly limit: SizeLimit;
  readonly page?: Page<Layers>;
  readonly grids?: GridStyle;
  /** The first stands for the track on the book's map, and the book steps through its puzzle. */
  figures(): readonly Figure<Layers, Choices>[];
}

export interface View<Layers = Values, Choices = Values> {
  readonly about: string;
  /** In the order in which the course adds them. `draw` copes with any that are missing. */
  readonly layers: readonly (keyof Layers)[];
  /** The option that means something to this view. */
  readonly takes?: keyof Choices;
  draw(trace: Trace<Layers>, choices: Choices): Picture;
}

export interface DrawOption<Value = unknown> {
  /** How help writes its value, such as `<id>`. */
  readonly argument: string;
  readonly about: string;
  /** The view that it implies. */
  readonly view: string;
  parse(text: string): Value;
  /** Throws a `Refusal` if the value names something that the puzzle does not have. */
  check(value: Value, puzzle: string): void;
}

/** The largest puzzle that is drawn. */
export interface SizeLimit {
  readonly most: number;
  readonly unit: string;
  count(puzzle: string): number;
}

export interface Page<Layers = Values> {
  readonly layers: readonly (keyof Layers)[];
  /** Undefined while there is nothing to step through. */
  scene(trace: Trace<Layers>): Scene | undefined;
}

export interface Figure<Layers = Values, Choices = Values> extends Partial<Subject<Choices>> {
  readonly path: string;
  /** A file of the course that holds the puzzle, in place of `text`. */
  readonly file?: string;
  readonly layers: readonly (keyof Layers)[];
  draw(trace: Trace<Layers>, choices: Choices): Drawing;
}

export function figureOf(exercise: string): string {
  return `exercises/${exercise}/figure.svg`;
}

/** A view without the layers that belong to later lessons. */
export function without<Layers, Choices>(
  view: View<Layers, Choices>,
  ...later: (keyof Layers)[]
): View<Layers, Choices> {
  return { ...view, layers: view.layers.filter((name) => !later.includes(name)) };
}
