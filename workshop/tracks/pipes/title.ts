// A title is dropped unread, so a damaged row must never pass for one. A line in doubt is kept as
// a row, and is then refused with its place.

/** As in `--- Day 10 ---` or `# Day 10`. */
const ORNAMENT = /^([-=#*])\1{0,39} (.*?)(?: \1{1,40})?$/;
const LONGEST = 1000;

/** Whether `text` is words, and no part of a maze that is this wide and has these symbols. */
export function isTitle(text: string, width: number, symbols: string): boolean {
  if (text.length > LONGEST) return false;
  const words = [...(ORNAMENT.exec(text)?.[2] ?? text)];
  const cells = words.filter((symbol) => symbols.includes(symbol));
  const letters = words.filter((symbol) => !symbols.includes(symbol) && /\p{L}|\d/u.test(symbol));
  if (letters.length < 2 || letters.length <= cells.length) return false;
  if (text.length === width && !text.includes(' ') && cells.length > 0) return false;
  return longestRun(words, symbols) < Math.max(Math.min(width, 4), width / 2);
}

function longestRun(line: readonly string[], symbols: string): number {
  let [run, longest] = [0, 0];
  for (const symbol of line) {
    run = symbols.includes(symbol) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}
