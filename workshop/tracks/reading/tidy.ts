// From a file's text, as somebody saved it, to the clean form that the exercises read.

import type { TextPlace } from '../../../src/grid/input-error';
import { trackNamed, TRACKS } from '..';
import { Track } from '../track';
import { Fault } from './fault';
import { excerpt, faultAt, SavedLine, savedLines } from './lines';

export interface TidyPuzzle {
  /** The name of its track. */
  readonly puzzle: string;
  readonly text: string;
  /** For each line of `text`, where it was saved. */
  readonly lines: readonly SavedLine[];
}

const FENCE = /^(?:`{3,}|~{3,}) *([a-z]*)$/;
const WEB_PAGE = /^<(!doctype|!--|\?xml|(html|head|body|meta|title|pre|div)\b)/i;
const SAVE_AS_TEXT = 'Save the puzzle itself, as plain text in UTF-8.';

/** Throws a `Fault` unless `saved` has the shape of one of these tracks' puzzles, within the limits. */
export function tidy(saved: string, tracks: readonly Track[]): TidyPuzzle {
  const limits = tracks.map(({ reader }) => reader.limit);
  const all = withoutFences(savedLines(saved, limits));
  if (all.length === 0) throw new Fault('It is empty. Save your puzzle in it, and try again.');
  if (saved.includes('\0')) throw new Fault(`It is a binary file. ${SAVE_AS_TEXT}`);
  if (WEB_PAGE.test(all[0].text)) throw faultAt(all[0], `This is a web page. ${SAVE_AS_TEXT}`);
  if (all[0].text.startsWith('{\\rtf')) throw faultAt(all[0], `This is rich text. ${SAVE_AS_TEXT}`);
  const { name: puzzle, reader } = trackOf(all, tracks);
  const lines = reader.tidy(all);
  return { puzzle, text: `${lines.map(({ text }) => text).join('\n')}\n`, lines };
}

/** Where an error about the tidy text belongs in the saved file. */
export function savedPlace(
  { puzzle, lines }: TidyPuzzle,
  { message, place }: { readonly message: string; readonly place?: TextPlace },
): TextPlace | undefined {
  const line: SavedLine | undefined = place
    ? lines[place.line - 1]
    : trackNamed(puzzle).reader.lineNamedIn?.(message, lines);
  return line && { line: line.number, column: place?.column && place.column + line.indent };
}

/** Drops the Markdown fence above the puzzle, and the one that ends the file. */
function withoutFences(lines: readonly SavedLine[]): SavedLine[] {
  const isKnown = (text: string): boolean => TRACKS.some(({ reader }) => reader.recognises(text));
  const start = lines.findIndex(({ text }) => isKnown(text));
  return lines.filter(({ text }, n) => {
    const isOutside = start < 0 || n < start || n === lines.length - 1;
    const language = isOutside ? FENCE.exec(text)?.[1] : undefined;
    return language === undefined || (language.length > 2 && isKnown(language));
  });
}

/** Every line has a vote, so that no title and no damaged line decides. */
function trackOf(lines: readonly SavedLine[], tracks: readonly Track[]): Track {
  // The tracks that the course has left out stand too, or their puzzles would pass for damaged ones.
  const votesFor = ({ reader }: Track): number =>
    lines.filter(({ text }) => reader.recognises(text)).length;
  const [{ track, votes }] = [...new Set([...tracks, ...TRACKS])]
    .map((track) => ({ track, votes: votesFor(track) }))
    .sort((a, b) => b.votes - a.votes);
  if (votes > 0 && tracks.includes(track)) return track;
  if (votes > 0)
    throw new Fault(
      `It looks like a ${track.noun}, and exercises/course.json has no track "${track.name}".`,
    );
  const login = lines.find(({ text }) => /\b(log|sign) ?in\b/i.test(text));
  if (login) {
    throw faultAt(login, 'This is a request to log in. Log in, then save your puzzle input again.');
  }
  if (lines.some(({ text }) => /[^\P{Cc}\t]/u.test(text) && text.includes('\uFFFD'))) {
    throw new Fault(`It is a binary file. ${SAVE_AS_TEXT}`);
  }
  const known = tracks.map(({ noun, reader }) => `no ${noun} (${reader.looks})`).join(' and ');
  throw faultAt(lines[0], `This is ${known}: it begins ${excerpt(lines[0])}.`);
}
