import { stripVTControlCharacters } from 'node:util';

/** Also `24n` and `8.0`, as JavaScript and Python print them. Not `0.25`, `12ms` or `1e+21`. */
const WHOLE_NUMBER = /(?<![\w+]|\d\.)(-?\d+)(?:n|\.0+)?(?!\w|\.\d)/g;

/** The last whole number on each of the last two lines that have one; fewer, if fewer lines do. */
export function answersIn(output: string): string[] {
  const answers: string[] = [];
  for (const line of output.split(/[\r\n]+/).reverse()) {
    const last = [...stripVTControlCharacters(line).matchAll(WHOLE_NUMBER)].at(-1)?.[1];
    if (last && answers.unshift(last.replace(/^(-(?=0+$))?0*(?=\d)/, '')) === 2) break;
  }
  return answers;
}
