/** One line of a puzzle, with its number as an editor shows it: the first is 1. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

/** The lines of `text` that are not blank, without their line ends and trailing spaces. */
export function numberedLines(text: string): Line[] {
  return text
    .replace(/^\uFEFF/, '')
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ number: index + 1, text: line.trimEnd() }))
    .filter((line) => line.text !== '');
}
