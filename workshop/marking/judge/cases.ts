// The puzzles that a program is held to: a track's acceptance and conformance examples, and then generated ones.

import { Pickle, Rule } from '@cucumber/messages';
import { acceptanceFeature, acceptanceFeatures } from '../../course/course';
import { parseFeature } from '../../course/feature';
import { Case, Reply } from './judgement';
import { readIfThere } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { Track } from '../../tracks/track';

/** Of each size with no awkward feature. Enough to meet most ways in which a puzzle can lie. */
const PLAIN_SEEDS = [1, 2, 3, 4, 5, 6];

/** The ways in which real inputs end. */
export const ENDINGS = ['\n', '\n\n', ''];

export interface Examples {
  readonly cases: readonly Case[];
  /** The titles of those that are not a text in, and two answers or a refusal out. */
  readonly leftOut: readonly string[];
}

export function examplesOf(root: string, track: Track): Examples {
  const [cases, leftOut] = [new Array<Case>(), new Array<string>()];
  for (const path of acceptanceFeatures(track.name)) {
    const { feature, rules, pickles } = parseFeature(path, readIfThere(root, path) ?? '');
    for (const pickle of pickles) {
      const [text, expected] = [textOf(pickle), expectedOf(pickle)];
      const isBeyond = pickle.tags.some(({ name }) => name === '@beyond');
      const rule = ruleOf(pickle, rules) ?? feature?.name ?? path;
      if (text === undefined || !expected) leftOut.push(pickle.name);
      else cases.push({ name: pickle.name, rule, text, expected, isBeyond });
    }
  }
  if (cases.length > 0) return { cases, leftOut };
  throw new Refusal(
    `${acceptanceFeature(track.name)} is missing, or has no example with a puzzle and its answers.`,
  );
}

function ruleOf({ astNodeIds: [id] }: Pickle, rules: readonly Rule[]): string | undefined {
  return rules.find(({ children }) => children.some(({ scenario }) => scenario?.id === id))?.name;
}

/** Each kind at each of `sizes`, where undefined is the size of a real input. */
export function generatedCases(
  { noun, generator }: Track,
  sizes: readonly (number | undefined)[] = [...(generator.smallSizes ?? []), undefined],
): Case[] {
  const caseOf = (size: number | undefined, seed: number, kind?: string): Case => {
    const options = { size, seed, kinds: kind ? [kind] : [] };
    const { text, part1, part2 } = generator.generate(options);
    const isBeyond = kind !== undefined && !generator.realKinds?.includes(kind);
    if (!isBeyond && generator.isLikeReal?.(text, options) === false)
      return caseOf(size, seed + PLAIN_SEEDS.length, kind);
    const how = [size ? `size ${size}` : 'real size', `seed ${seed}`, kind ?? []].flat();
    return {
      name: `A generated ${noun} (${how.join(', ')})`,
      rule: `Generated: ${kind ? generator.kinds[kind] : 'ordinary puzzles, up to real size'}`,
      text,
      expected: [part1, part2],
      isBeyond,
    };
  };
  return [
    ...sizes.flatMap((size) => PLAIN_SEEDS.map((seed) => caseOf(size, seed))),
    ...Object.keys(generator.kinds).flatMap((kind) =>
      sizes.map((size, n) => caseOf(size, n + 1, kind)),
    ),
  ];
}

/** A text that is about its empty lines stays as it is. */
export function withEnding(one: Case, ending: string): Case {
  return { ...one, text: one.text.replace(/(?<=[^\n])\n$/, ending) };
}

/** The first puzzle again, ending in each way. */
export function endingCases(cases: readonly Case[]): Case[] {
  const first = cases.find(({ isBeyond }) => !isBeyond) ?? cases[0];
  const names = ['a line end', 'an empty line', 'no line end'];
  return ENDINGS.map((ending, index) => ({
    ...withEnding(first, ending),
    name: `The text ends with ${names[index]}`,
    rule: 'A text may end with an empty line, a line end, or neither',
    isBeyond: true,
  }));
}

/** As a file would hold it: the last line ends too. */
function textOf({ steps }: Pickle): string | undefined {
  const content = steps.at(0)?.argument?.docString?.content;
  return content && `${content}\n`;
}

function expectedOf({ steps }: Pickle): Reply | undefined {
  const thens = steps.filter(({ type }) => type === 'Outcome').map(({ text }) => text);
  if (thens.some((text) => text.endsWith('is refused'))) return 'refusal';
  const [part1, part2] = [1, 2].map((part) =>
    thens.map((text) => new RegExp(`^part ${part}\\b.* (\\d+)$`).exec(text)?.[1]).find(Boolean),
  );
  return part1 && part2 ? [part1, part2] : undefined;
}
