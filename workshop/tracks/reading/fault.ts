import type { TextPlace } from '../../../src/grid/input-error';

/** What is wrong with a puzzle's file, and where in the file as it was saved. */
export class Fault extends Error {
  override readonly name = 'Fault';

  constructor(
    message: string,
    readonly place?: TextPlace,
  ) {
    super(message);
  }
}

export function faultMessage(file: string, message: string, place?: TextPlace): string {
  const where = [file, place && `line ${place.line}`, place?.column && `column ${place.column}`];
  return `${where.filter(Boolean).join(', ')}: ${message}`;
}
