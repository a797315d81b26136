// The options of `draw`, which are all checked before any code runs.

import { Refusal } from '../../shared/refusal';
import { PuzzleFile } from '../reading/read';
import { SizeLimit, Values, View } from './drawings';
import { DrawnTrack } from './drawn';

/** `--view`, and the options that the tracks add. */
export interface Choices extends Values {
  readonly view?: string;
}

export function viewsHelp(tracks: readonly DrawnTrack[]): string {
  return tracks
    .flatMap(({ noun, views, limit }) => [
      `\nViews of a ${noun} (the first is the default):`,
      ...Object.entries(views).map(([name, { about }]) => `  ${name.padEnd(14)}${about}`),
      `The limit is ${amount(limit.most, limit)}.`,
    ])
    .join('\n');
}

/** The view that is named, or else the one that an option implies, or else the puzzle's first. */
export function chooseView(track: DrawnTrack, choices: Choices, isPage = false): View {
  const given = Object.keys(choices);
  if (isPage && given.length > 0)
    throw new Refusal(
      `A page shows the whole solution. Drop --${given[0]}, or write an .svg file.`,
    );
  const views = new Map(Object.entries(track.views));
  const implied = given.flatMap((option) => track.options?.[option]?.view ?? []);
  const name = choices.view ?? [...implied, ...views.keys()][0];
  const view = views.get(name);
  if (!view) {
    const known = [...views.keys()].join(', ');
    throw new Refusal(`A ${track.noun} has no view "${name}". Choose from: ${known}.`);
  }
  const idle = given.find((option) => option !== 'view' && option !== view.takes);
  if (idle)
    throw new Refusal(`--${idle} means nothing to a ${track.noun}'s view "${name}". Drop it.`);
  return view;
}

/** Refuses a choice of something that the puzzle does not have. */
export function checkChoices({ options }: DrawnTrack, puzzle: string, choices: Choices): void {
  for (const [name, value] of Object.entries(choices)) options?.[name]?.check(value, puzzle);
}

export function checkSize(
  { noun, limit }: DrawnTrack,
  { name, text }: Pick<PuzzleFile, 'name' | 'text'>,
): void {
  const size = limit.count(text);
  if (size <= limit.most) return;
  throw new Refusal(
    `${name}: This ${noun} has ${amount(size, limit)}, and the limit for "draw" is ${amount(limit.most, limit)}. "solve" takes larger ones.`,
  );
}

function amount(size: number, { unit }: SizeLimit): string {
  return `${size.toLocaleString('en')} ${unit}`;
}
