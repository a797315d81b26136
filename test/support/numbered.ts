/** Lines `from` to `to` of a text, with their numbers beside them. */
export function numbered(text: string, from = 1, to = Infinity): string {
  const lines = text
    .split('\n')
    .map((line, n) => `${String(n + 1).padStart(3)}  ${line}`.trimEnd());
  return lines.slice(from - 1, to).join('\n');
}
