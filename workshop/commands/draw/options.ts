import { InvalidArgumentError } from 'commander';
import { GeneratedPuzzle, PuzzleName } from '../../tracks/generated';
import { Refusal } from '../../refusal';
import { Choices } from '../../views/pictures/picture';
import { View, VIEWS } from '../../views/pictures/views';
import { stripControls } from '../../views/terminal/text';

export interface Options {
  readonly out?: string;
  readonly view?: string;
  readonly zoom?: Choices | true;
  readonly tile?: number;
}

const NOUNS: Record<PuzzleName, string> = { pipes: 'maze', jigsaw: 'jigsaw' };
const [LEAST_CELLS, MOST_CELLS] = [2, 40];

export function viewsHelp(): string {
  return (['pipes', 'jigsaw'] as const)
    .flatMap((puzzle) => [
      `\nViews of a ${NOUNS[puzzle]} (the first is the default):`,
      ...Object.entries(VIEWS[puzzle]).map(([name, { about }]) => `  ${name.padEnd(14)}${about}`),
    ])
    .join('\n');
}

export function zoomChoices(text: string): Choices {
  const [, x, y, cells] = /^(\d{1,6}),(\d{1,6})(?:,(\d{1,6}))?$/.exec(text) ?? [];
  if (!x) throw new InvalidArgumentError('Name a cell, such as 70,35, after the puzzle’s file.');
  if (Number(cells) < LEAST_CELLS || Number(cells) > MOST_CELLS)
    throw new InvalidArgumentError(`It can be ${LEAST_CELLS} to ${MOST_CELLS} cells across.`);
  return { centre: { x: Number(x), y: Number(y) }, cells: cells ? Number(cells) : undefined };
}

/** The view that is named, or else the one that an option implies, or else the puzzle's first. */
export function chooseView(puzzle: PuzzleName, options: Options, isPage = false): View {
  const given = (['view', 'zoom', 'tile'] as const).filter((name) => options[name] !== undefined);
  if (isPage && given.length > 0)
    throw new Refusal(
      `A page shows the whole solution. Drop --${given[0]}, or write an .svg file.`,
    );
  const views = new Map(Object.entries(VIEWS[puzzle]));
  const implied = [options.zoom && 'close-up', options.tile !== undefined && 'orientations'];
  const name =
    options.view ?? [...implied, ...views.keys()].find((name) => name && views.has(name));
  const view = views.get(name || '');
  if (!view) {
    const known = [...views.keys()].join(', ');
    throw new Refusal(
      stripControls(`A ${NOUNS[puzzle]} has no view "${name}". Choose from: ${known}.`),
    );
  }
  const idle = given.find((option) => option !== 'view' && option !== view.takes);
  if (idle)
    throw new Refusal(`--${idle} means nothing to a ${NOUNS[puzzle]}'s view "${name}". Drop it.`);
  return view;
}

/** Refuses a cell or a tile that the puzzle does not have. */
export function checkChoices(
  { text }: Pick<GeneratedPuzzle, 'text'>,
  { zoom, tile }: Options,
): Choices {
  const choices = typeof zoom === 'object' ? zoom : {};
  const rows = text.trimEnd().split('\n');
  if (choices.centre && !rows[choices.centre.y]?.[choices.centre.x]) {
    const last = `${rows[0].length - 1},${rows.length - 1}`;
    throw new Refusal(`--zoom names a cell outside the maze, which runs from 0,0 to ${last}.`);
  }
  const ids = Array.from(text.matchAll(/^Tile (\d+):/gm), ([, id]) => Number(id));
  if (tile !== undefined && !ids.includes(tile))
    throw new Refusal(`There is no tile ${tile}. The first are ${ids.slice(0, 4).join(', ')}.`);
  return { ...choices, tile };
}
