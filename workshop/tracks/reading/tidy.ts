// From a file's text, as somebody saved it, to the clean form that the exercises read.

import type { TextPlace } from '../../../src/grid/input-error';
import { PuzzleName } from '../generated';
import { Fault } from './fault';
import { isJigsawLine, tidyJigsaw } from './jigsaw';
import { excerpt, faultAt, SavedLine, savedLines } from './lines';
import { isMazeRow, tidyMaze } from './maze';

export interface TidyPuzzle {
  readonly puzzle: PuzzleName;
  readonly text: string;
  /** For each line of `text`, where it was saved. */
  readonly lines: readonly SavedLine[];
}

const FENCE = /^(?:`{3,}|~{3,}) *([a-z]*)$/;
const WEB_PAGE = /^<(!doctype|!--|\?xml|(html|head|body|meta|title|pre|div)\b)/i;
const SAVE_AS_TEXT = 'Save the puzzle itself, as plain text in UTF-8.';

/** Throws a `Fault` unless `saved` has the shape of a maze or a jigsaw, within the limits. */
export function tidy(saved: string): TidyPuzzle {
  const all = withoutFences(savedLines(saved));
  if (all.length === 0) throw new Fault('It is empty. Save your puzzle in it, and try again.');
  if (saved.includes('\0')) throw new Fault(`It is a binary file. ${SAVE_AS_TEXT}`);
  if (WEB_PAGE.test(all[0].text)) throw faultAt(all[0], `This is a web page. ${SAVE_AS_TEXT}`);
  if (all[0].text.startsWith('{\\rtf')) throw faultAt(all[0], `This is rich text. ${SAVE_AS_TEXT}`);
  const puzzle = puzzleIn(all);
  const lines = puzzle === 'pipes' ? tidyMaze(all) : tidyJigsaw(all);
  return { puzzle, text: `${lines.map(({ text }) => text).join('\n')}\n`, lines };
}

/** Where an error about the tidy text belongs in the saved file: at its place, or at its tile. */
export function savedPlace(
  { lines }: TidyPuzzle,
  { message, place }: { readonly message: string; readonly place?: TextPlace },
): TextPlace | undefined {
  const tile = `Tile ${/\btile (\d+)/i.exec(message)?.[1]}:`;
  const line: SavedLine | undefined = place
    ? lines[place.line - 1]
    : lines.find(({ text }) => text === tile);
  return line && { line: line.number, column: place?.column && place.column + line.indent };
}

/** Drops the Markdown fence above the puzzle, and the one that ends the file. */
function withoutFences(lines: readonly SavedLine[]): SavedLine[] {
  const start = lines.findIndex(({ text }) => isMazeRow(text) || isJigsawLine(text));
  return lines.filter(({ text }, n) => {
    const isOutside = start < 0 || n < start || n === lines.length - 1;
    const language = isOutside ? FENCE.exec(text)?.[1] : undefined;
    return language === undefined || (language.length > 2 && isMazeRow(language));
  });
}

/** Every line has a vote, so that no title and no damaged line decides. */
function puzzleIn(lines: readonly SavedLine[]): PuzzleName {
  const ofMaze = lines.filter(({ text }) => isMazeRow(text)).length;
  const ofJigsaw = lines.filter(({ text }) => isJigsawLine(text)).length;
  if (ofMaze + ofJigsaw > 0) return ofJigsaw > ofMaze ? 'jigsaw' : 'pipes';
  const login = lines.find(({ text }) => /\b(log|sign) ?in\b/i.test(text));
  if (login) {
    throw faultAt(login, 'This is a request to log in. Log in, then save your puzzle input again.');
  }
  if (lines.some(({ text }) => /[^\P{Cc}\t]/u.test(text) && text.includes('\uFFFD'))) {
    throw new Fault(`It is a binary file. ${SAVE_AS_TEXT}`);
  }
  throw faultAt(
    lines[0],
    `This is no maze (rows of | - L J 7 F . S) and no jigsaw (rows of # .): it begins ${excerpt(lines[0])}.`,
  );
}
