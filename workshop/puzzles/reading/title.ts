// A title is dropped unread, so a damaged row must never pass for one. A line in doubt is kept as
// a row, and is then refused with its place.

/** As in `--- Day 10 ---` or `# Day 10`. */
const ORNAMENT = /^([-=#*])\1{0,39} (.*?)(?: \1{1,40})?$/;

/** Whether `text` is words, and no part of the maze whose rows are this wide and hold `sample`. */
export function isTitle(text: string, width: number, sample: string): boolean {
  // Lower case counts as part of a row only in a maze that is written in it.
  const isCell = (symbol: string): boolean =>
    '-|LJ7F.SIO'.includes(symbol) || ('ljfsio'.includes(symbol) && sample.includes(symbol));
  const symbols = [...new Set(text)].filter(isCell);
  const words = [...(ORNAMENT.exec(text)?.[2] ?? text)];
  const cells = words.filter((symbol) => symbols.includes(symbol));
  const letters = words.filter((symbol) => !symbols.includes(symbol) && /\p{L}|\d/u.test(symbol));
  if (letters.length < 2 || letters.length <= cells.length) return false;
  if (text.length === width && !text.includes(' ') && cells.length > 0) return false;
  return longestRun(words, symbols) < Math.max(Math.min(width, 4), width / 2);
}

function longestRun(line: readonly string[], symbols: readonly string[]): number {
  let [run, longest] = [0, 0];
  for (const symbol of line) {
    run = symbols.includes(symbol) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}
