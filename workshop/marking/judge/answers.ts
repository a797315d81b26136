// Reads the answers in a program's output.

import { stripVTControlCharacters } from 'node:util';

export type Part = 1 | 2;

/** Also `24n` and `8.0`, as JavaScript and Python print them. Not `0.25`, `12ms` or `1e+21`. */
const WHOLE_NUMBER = /(?<![\w+]|\d\.)(-?\d+)(?:n|\.0+)?(?!\w|\.\d)/g;
const GROUPED =
  /(?<![\w.])[1-9]\d{0,2}(?!\.000\b(?!\.\d))([,_.'’ \u00a0\u202f])\d{3}(?:\1\d{3})*(?!\w|\.\d)/g;
const LABEL =
  /(?<![a-z])(?:(?:part|star|answer|solution|task)[ _#-]*0?([12]|one|two)|part[ _-]([ab]|ii?)|p([12]))(?![a-z\d]|[.,]\d)/gi;
/** Numbers that are no answer: a time, with a unit or after a word for it, and the puzzle's date. */
const ASIDES = [
  /(?<![\w.])\d[\d.,:]*(?:e-?\d+)?\s*(?:[nuµμm]?s|(?:nano|micro|milli)?sec(?:ond)?s?|millis|min(?:ute)?s?)(?![a-z])/gi,
  /(?:time|took|elapsed|duration)(?:\s*\(\w+\))?[\s:=]*[\d.,:]*/gi,
  /\bday\s*\d+/gi,
];
const MOST_READ = 100_000;

/** Each part's answer, if there is one. A label decides; without any, the last lines with a number do. */
export function answersIn(output: string, parts: readonly Part[] = [1, 2]): (string | undefined)[] {
  const rows = stripVTControlCharacters(output)
    .split(/[\r\n]+/)
    .filter((row) => row.trim() !== '');
  const said = rows
    .slice(-MOST_READ)
    .map((row) => ASIDES.reduce((text, aside) => text.replace(aside, ' '), row));
  const mentions = said.flatMap((row, index) => mentionsIn(row, said.at(index + 1)));
  const labelled = parts.map((part) => mentions.filter((mention) => mention.part === part));
  if (labelled.every((some) => some.length > 0))
    return labelled.map((some) => {
      const { after, nearby } =
        some.findLast(({ after }) => after !== undefined) ??
        some.findLast(({ nearby }) => nearby) ??
        {};
      return (after ?? nearby) || undefined;
    });
  const bare = mentions.length > 0 ? said.map((row) => joined(row.replace(LABEL, ' '))) : rows;
  const found = bare.flatMap((row) => lastNumberIn(row) ?? []).slice(-parts.length);
  return parts.map((_, index) => found.at(index));
}

interface Mention {
  readonly part: Part;
  /** What follows the label. '' if that is a value, but no number, as in `Part 2: None`. */
  readonly after?: string;
  /** What stands on the line below, or else before the label. */
  readonly nearby?: string;
}

function mentionsIn(row: string, below = ''): Mention[] {
  const labels = [...row.matchAll(LABEL)];
  return labels.map(({ 0: label, 1: a, 2: b, 3: c, index }, n) => {
    const rest = row.slice(index + label.length, labels.at(n + 1)?.index);
    const isOnly = labels.length === 1;
    const under = isOnly && below.search(LABEL) < 0 ? valueIn(below) : undefined;
    return {
      part: /^(1|one|a|i)$/i.test(a ?? b ?? c) ? 1 : 2,
      after:
        valueIn(rest) ??
        (/[:=]\s*["'(]?(none|null|nil|undefined|nan|todo|not|\?)/i.test(rest) ? '' : undefined),
      nearby: /[:=]\s*\w/.test(rest)
        ? undefined
        : (under ?? (isOnly ? valueIn(row.slice(0, index)) : undefined)),
    };
  });
}

/** What stands in brackets is a remark, unless there is nothing else. */
function valueIn(text: string): string | undefined {
  return (
    lastNumberIn(joined(text.replace(/\([^)]*\)|\[[^\]]*\]/g, '|'))) ?? lastNumberIn(joined(text))
  );
}

function joined(text: string): string {
  return text.replace(GROUPED, (number) => number.replace(/\D/g, ''));
}

function lastNumberIn(text: string): string | undefined {
  return [...text.matchAll(WHOLE_NUMBER)].at(-1)?.[1].replace(/^(-(?=0+$))?0*(?=\d)/, '');
}
