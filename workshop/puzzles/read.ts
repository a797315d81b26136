import { readFileSync } from 'node:fs';
import { Refusal } from '../refusal';
import { GeneratedPuzzle } from './generated';

/** Reads a puzzle from a file or a file descriptor, and tells which of the two it is. */
export function readPuzzle(file: string | number): Pick<GeneratedPuzzle, 'puzzle' | 'text'> {
  let text: string;
  try {
    text = readFileSync(file, 'utf8');
  } catch (error) {
    throw new Refusal(
      `The puzzle cannot be read: ${error instanceof Error ? error.message : error}`,
    );
  }
  return { puzzle: /^Tile /m.test(text) ? 'jigsaw' : 'pipes', text };
}
