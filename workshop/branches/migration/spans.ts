import { Rule, Scenario } from '@cucumber/messages';
import { ParsedFeature } from '../../course/feature';

/** Lines counted from 0, up to and not including `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** An example or a whole Rule, with the comments and tags above it and the blank lines below. */
export function spanOf(
  part: Rule | Scenario,
  { rules, scenarios }: ParsedFeature,
  lines: readonly string[],
): Span {
  const startOf = ({ location, tags }: Rule | Scenario): number => {
    const { line } = tags.at(0)?.location ?? location;
    return lines.slice(0, line - 1).findLastIndex((text) => !text.trim().startsWith('#')) + 1;
  };
  const start = startOf(part);
  const starts = ('children' in part ? rules : [...rules, ...scenarios]).map(startOf);
  return { start, end: Math.min(lines.length, ...starts.filter((other) => other > start)) };
}
