import { Refusal } from '../../refusal';
import { Values, View } from '../../tracks/drawings';
import { DrawnTrack } from '../../tracks/drawn';
import { stripControls } from '../../views/terminal/text';

/** `--view`, and the options that the tracks add. */
export interface Choices extends Values {
  readonly view?: string;
}

export function viewsHelp(tracks: readonly DrawnTrack[]): string {
  return tracks
    .flatMap(({ noun, views }) => [
      `\nViews of a ${noun} (the first is the default):`,
      ...Object.entries(views).map(([name, { about }]) => `  ${name.padEnd(14)}${about}`),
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
    throw new Refusal(
      stripControls(`A ${track.noun} has no view "${name}". Choose from: ${known}.`),
    );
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
