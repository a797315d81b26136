import { InvalidArgumentError } from 'commander';

/** Reads the value of a command's option. */
export function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, such as 7.');
}
