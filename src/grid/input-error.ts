/** A place in a puzzle's text. People count lines and columns from 1. */
export interface TextPlace {
  readonly line: number;
  readonly column?: number;
}

/** The puzzle is at fault, not the code. The message says why, and `place` says where. */
export class InputError extends Error {
  override readonly name: string = 'InputError';

  constructor(
    message: string,
    readonly place?: TextPlace,
  ) {
    super(message);
  }
}
