// Figures for the first lessons, which come before there is a maze to draw.

import { Trace } from '../../draw/layer';
import { markup } from '../../draw/pictures/markup';
import {
  area,
  at,
  beside,
  box,
  caption,
  Panel,
  panel,
  stacked,
  stroke,
  text,
} from '../../draw/pictures/panel';
import { Drawing } from '../../draw/pictures/picture';
import { Layers } from '../trace';
import { arrow, linePath } from './shapes';

const NAMES = ['east', 'north', 'west', 'south'];

export function compassDrawing({ compass = [] }: Trace<Layers>): Drawing {
  const change = (name: string, by: number): string =>
    by === 0 ? name : `${name} ${by > 0 ? '+' : '−'} ${Math.abs(by)}`;
  const spokes = compass.map(({ move: { x, y }, left }, heading) => {
    const origin = { x: 0, y: 0 };
    const tip = { x: x * 8.2, y: y * 8.2 };
    const [across, down] = [x * 152, y * 124];
    const next = compass[left].move;
    // An arc from this spoke to the one on its left, clear of both.
    const near = (a: typeof next, b: typeof next): typeof next => ({
      x: (a.x * 0.97 + b.x * 0.243) * 6,
      y: (a.y * 0.97 + b.y * 0.243) * 6,
    });
    const [from, to] = [near({ x, y }, next), near(next, { x, y })];
    return [
      stroke(linePath([origin, tip]), 'blue', 5),
      arrow(origin, tip, 'blue', 10, 1),
      markup`<path class="line-red" stroke-width="2" d="M${from.x * 10} ${from.y * 10}A60 60 0 0 0 ${to.x * 10} ${to.y * 10}"/>`,
      arrow({ x: to.x - to.y * 0.1, y: to.y + to.x * 0.1 }, to, 'red', 5, 1),
      text((x + next.x) * 58, (y + next.y) * 56, '+1', { colour: 'red', bold: true }),
      text(across, down - 10, `${NAMES[heading]} = ${heading}`, { size: 18, bold: true }),
      text(across, down + 11, `(${change('x', x)}, ${change('y', y)})`, { colour: 'muted' }),
    ];
  });
  return {
    title: 'Four directions, numbered anticlockwise',
    summary: 'A left turn adds 1, and after 3 comes 0. North makes y smaller.',
    panel: () => panel(420, 296, at(210, 148, spokes)),
  };
}

export function legendDrawing({ legend = [], compass = [] }: Trace<Layers>): Drawing {
  const draw = ({ pipe, openings }: (typeof legend)[number]): Panel => {
    const [one, other] = openings.map((side) => compass[side].move);
    const path = `M${36 + one.x * 36} ${36 + one.y * 36}L36 36l${other.x * 36} ${other.y * 36}`;
    const cell = [
      area('M0 0h72v72H0z', 'faint'),
      markup`<g stroke-linecap="butt">${stroke(path, 'blue', 14)}</g>`,
      box(0, 0, 72, 72, 'line-junk'),
    ];
    const symbol = caption(72, [pipe], { size: 24, bold: true });
    const sides = openings.map((side) => NAMES[side]);
    return stacked([symbol, panel(72, 72, cell), caption(72, sides, { colour: 'muted' })], 6);
  };
  return {
    title: 'Six pipes',
    summary: 'Each joins two sides of its cell, and its symbol is a sketch of it.',
    panel: () => beside(legend.map(draw), 18),
  };
}
