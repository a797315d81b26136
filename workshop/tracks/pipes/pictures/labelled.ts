// Part of the loop, with something written on its cells.

import { count } from '../../../shared/text';
import { markup, Markup } from '../../draw/pictures/markup';
import { Colour } from '../../draw/pictures/palette';
import { at, Panel, stroke, text } from '../../draw/pictures/panel';
import { Picture, sentences } from '../../draw/pictures/picture';
import { MazeTrace } from '../trace';
import { centre, Choices, farthestCell, isIn, Window, windowOf } from './geometry';
import { arrow, Board, junkPath, loopPath, onCell, SAMPLES } from './shapes';
import { labelledText } from './terminal';

type Badge = { readonly words: string; readonly colour: Colour } | undefined;

export function distancesPicture(trace: MazeTrace, choices: Choices): Picture {
  const { loop = [], distances = [], farthest } = trace;
  const last = farthestCell(trace);
  const badges = distances.map((distance, n): Badge => ({
    words: String(distance),
    colour: n === 0 ? 'green' : loop[n] === last ? 'ink' : 'blue',
  }));
  const window = windowOf(trace, choices);
  return {
    title: 'Moves from the start',
    summary: sentences(
      'Each cell counts the shorter way along the loop.',
      farthest && `The farthest is ${farthest} moves away.`,
    ),
    panel: () => labelledPanel(trace, window, badges, false),
    text: (columns) => labelledText(trace, window, badges, columns),
  };
}

export function turnsPicture(trace: MazeTrace, choices: Choices): Picture {
  const { loop = [], winding } = trace;
  const LEFT = { words: 'L', colour: 'red' } as const;
  const RIGHT = { words: 'R', colour: 'blue' } as const;
  const badges = loop.map(({ turn }) => (turn > 0 ? LEFT : turn < 0 ? RIGHT : undefined));
  const tally = (badge: Badge): number => badges.filter((other) => other === badge).length;
  const window = windowOf(trace, choices);
  return {
    title: `${count(tally(RIGHT), 'right turn')} and ${count(tally(LEFT), 'left turn')}`,
    summary: winding
      ? `Rights minus lefts is ${winding.total.replace('-', '−')}: the walk goes ${winding.clockwise ? 'clockwise' : 'anticlockwise'}.`
      : 'Each turn is as the walker sees it.',
    key: [
      [at(10, 10, badge(RIGHT, 10)), 'right'],
      [at(10, 10, badge(LEFT, 10)), 'left'],
      [SAMPLES.junk, 'junk'],
    ],
    panel: () => labelledPanel(trace, window, badges, true),
    text: (columns) => labelledText(trace, window, badges, columns),
  };
}

function badge({ words, colour }: NonNullable<Badge>, radius: number): Markup {
  const size = radius * Math.min(1.25, 3 / words.length);
  return markup`<circle r="${radius}" class="fill-${colour}"/>${text(0, 0, words, { size, colour: 'paper', bold: true })}`;
}

function labelledPanel(
  { maze, loop }: MazeTrace,
  window: Window,
  badges: readonly Badge[],
  hasArrows: boolean,
): Panel {
  const marks = loop?.map((visit, n) => {
    const [next, label] = [loop[(n + 1) % loop.length], badges[n]];
    if (!isIn(window, visit)) return undefined;
    return [
      hasArrows && arrow(centre(visit), centre(next), 'muted', 1.3),
      label && onCell(visit, badge(label, hasArrows ? 2.9 : 3.8)),
    ];
  });
  return new Board(window, 720, 52).ruled('cells', 0, [
    stroke(junkPath(maze.rows, window, loop), 'junk', 0.9),
    loop && stroke(loopPath(loop, window), 'muted', 0.9),
    marks,
  ]);
}
