// A trace is what the code in src/ makes of a puzzle, in layers. Each is worked out by a job of its
// own, from the text, so that a hang, a crash or a changed argument costs only that layer.

import { requireSource } from '../../guard/inside/modules';

/**
 * What the code in src/ made of a puzzle, layer by layer, as plain data. Each layer has the shape
 * that its track gives it, but its values may be wrong: they are the participant's.
 */
export type Trace<Layers> = Partial<Readonly<Layers>> & {
  /** The puzzle as it is written. */
  readonly text: string;
  /** Why layers are missing, in words. */
  readonly notes: readonly string[];
};

export interface Subject<Choices = Record<string, unknown>> {
  readonly text: string;
  /** The values of the track's own options of `draw`. */
  readonly choices?: Choices;
}

interface Origin<File, Name> {
  /** The file of the track's folder in src/ that works the layer out. */
  readonly by: File;
  /** The layer without which there is no point in trying. */
  readonly needs?: Name;
  /** Said as well if what the layer waits for is an extra exercise. */
  readonly ifExtra?: string;
}

export interface Layer<Value = unknown, Name = string> extends Origin<string, Name> {
  /** What it adds to a picture. */
  readonly adds: string;
  /** It is called in the guarded child only. */
  make(subject: Subject): Value;
}

/** The data that a table of layers gives. */
export type ValuesOf<Table extends Record<string, Layer>> = {
  [Name in keyof Table]: ReturnType<Table[Name]['make']>;
};

/** The way to a track's folder in src/. `Files` has the exports of each file. */
export class Source<Files> {
  constructor(private readonly track: string) {}

  file<File extends keyof Files & string>(name: File): Files[File] {
    return requireSource(`${this.track}/${name}`);
  }

  layer<File extends keyof Files & string, Value, Name extends string = never>(
    adds: string,
    origin: Origin<File, Name>,
    make: (code: Files[File], subject: Subject) => Value,
  ): Layer<Value, Name> {
    return { adds, ...origin, make: (subject) => make(this.file(origin.by), subject) };
  }
}
