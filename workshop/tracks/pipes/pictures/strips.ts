// Green's theorem as a sum of three pictures: strips added, strips taken away, and what is left.

import { Content, markup } from '../../draw/pictures/markup';
import { Colour } from '../../draw/pictures/palette';
import { beside, largest, Panel, stroke, text, titled } from '../../draw/pictures/panel';
import { Picture, sentences } from '../../draw/pictures/picture';
import { MazeTrace } from '../trace';
import { cellsOf, coverOf, stripsOf, wholeOf } from './geometry';
import { arrow, Board, gridLines, linePath, shaded } from './shapes';
import { signed, stripsText } from './terminal';

export function stripsPicture(trace: MazeTrace): Picture {
  const { loop = [], winding, area, enclosed } = trace;
  const answer = winding?.clockwise
    ? `Clockwise, that is the answer: ${enclosed}.`
    : `Anticlockwise, the outline takes in the loop's own ${loop.length} cells, so the answer is ${enclosed}.`;
  return {
    title: "Green's theorem: area = ∮ x dy",
    summary: sentences(
      'Each move south or north sweeps the strip of x cells to its west.',
      area && `The signed area is ${area.replace('-', '−')}.`,
      winding && enclosed && answer,
    ),
    panel: () => stripsPanel(trace),
    text: (columns) => stripsText(trace, columns),
  };
}

function stripsPanel(trace: MazeTrace): Panel {
  const whole = wholeOf(trace);
  const board = new Board(whole, whole.width > 16 ? 480 : 320, 30);
  const isRoomy = board.size >= 20;
  const strips = stripsOf(trace);
  const outline = stroke(linePath(trace.outline ?? []), 'ink', isRoomy ? 0.45 : 0.9);

  const summed = (title: string, some: typeof strips, colour: Colour, body: Content): Panel => {
    const total = some.reduce((sum, { length, sign }) => sum + length * sign, 0);
    const heading = trace.strips ? `${title} ${signed(total)}` : title;
    const inner = board.ruled('corners', 2, [isRoomy && gridLines(whole), body]);
    return titled(heading, inner, 6, { size: 17, colour });
  };

  const swept = (title: string, sign: number, colour: Colour): Panel => {
    const some = strips.filter((strip) => strip.sign === sign);
    const deepest = largest(coverOf(some, whole).map(([first]) => Math.abs(first)));
    const bars = some.map(
      ({ y, length }) =>
        markup`<path d="M0 ${y * 10 + (isRoomy ? 0.8 : 0)}h${Math.min(length, whole.width + 1) * 10}v${isRoomy ? 8.4 : 10}H0z"/>`,
    );
    const moves = some.map(({ y, length, move: [from, to] }) => [
      stroke(linePath([from, to]), colour, 1),
      arrow(from, to, colour, 1.7),
      text(to.x * 10 - 5.4, y * 10 + 5, signed(length * sign), { size: 4.2, bold: true }),
    ]);
    return summed(title, some, colour, [
      markup`<g class="fill-${colour}" fill-opacity="${Math.min(0.24, 1.1 / deepest)}">${bars}</g>`,
      outline,
      isRoomy && moves,
    ]);
  };

  const cover = coverOf(strips, whole);
  const cells = cellsOf(whole).flat();
  const left = (sign: number, colour: Colour): Content => {
    const some = cells.filter(({ x, y }) => Math.sign(cover[y][x]) === sign);
    return [
      markup`<g opacity="${isRoomy ? 0.3 : 0.6}">${shaded(some, colour)}</g>`,
      isRoomy &&
        some.map(({ x, y }) => text(x * 10 + 5, y * 10 + 5, signed(cover[y][x]), { size: 4.2 })),
    ];
  };
  return beside(
    [
      swept('South adds:', 1, 'blue'),
      swept('North takes away:', -1, 'red'),
      summed('What is left:', strips, 'ink', [left(1, 'blue'), left(-1, 'red'), outline]),
    ],
    16,
  );
}
