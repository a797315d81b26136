import { Case, Slip } from '../case';

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\n])*'|"(?:\\.|[^"\n])*"|`(?:\\.|[^`])*`/g;
const PAIRS = ['{}', '()', '[]'];

/** The compiler notices a missing bracket only further down. The indentation shows where it is. */
export function unclosedBracket({ work, failure: { problem } }: Case): Slip | undefined {
  const file = problem.kind === 'syntax' && problem.trace.at(0)?.file;
  if (!file) return undefined;
  const code = work.source(file).text.replace(NOT_CODE, (text) => text.replace(/./g, ' '));
  const [open, close] = PAIRS.find(([a, b]) => code.split(a).length > code.split(b).length) ?? '';
  const line = open && unclosedLine(code.split('\n'), open, close);
  if (!line) return undefined;
  const place = { file, line };
  const message = `Syntax error: this file has more of \`${open}\` than of \`${close}\`.`;
  return {
    words: `By the indentation, the \`${open}\` on line ${line} is never closed. Is its \`${close}\` missing?`,
    place,
    problem: { ...problem, message, trace: [place] },
  };
}

function unclosedLine(rows: readonly string[], open: string, close: string): number | undefined {
  const opened: { line: number; indent: number }[] = [];
  for (const [index, row] of rows.entries()) {
    const [indent, last] = [row.search(/\S/), opened.at(-1)];
    if (indent < 0) continue;
    const isClosing = /^[)\]}]/.test(row.trim());
    if (last && (indent < last.indent || (indent === last.indent && !isClosing))) return last.line;
    for (const symbol of row) {
      if (symbol === open) opened.push({ line: index + 1, indent });
      else if (symbol === close) opened.pop();
    }
  }
  return opened.at(-1)?.line;
}
