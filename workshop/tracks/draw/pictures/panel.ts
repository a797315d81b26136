// A picture is laid out from panels: pieces of SVG that know their size.

import { times } from '../../rows';
import { Content, markup, Markup } from './markup';
import { Colour } from './palette';

export interface Panel {
  readonly width: number;
  readonly height: number;
  readonly body: Markup;
}

export interface Type {
  readonly size?: number;
  readonly colour?: Colour;
  readonly bold?: boolean;
  readonly anchor?: 'start' | 'middle' | 'end';
  /** A rim of paper round the letters, for text that lies on lines. */
  readonly halo?: boolean;
}

export function largest(numbers: readonly number[], least = 0): number {
  return numbers.reduce((most, next) => Math.max(most, next), least);
}

export function longest(rows: readonly ArrayLike<unknown>[]): number {
  return largest(rows.map(({ length }) => length));
}

export function panel(width: number, height: number, body: Content): Panel {
  return { width, height, body: markup`${body}` };
}

export function at(x: number, y: number, content: Content): Markup {
  if (x === 0 && y === 0) return markup`${content}`;
  return markup`<g transform="translate(${x} ${y})">${content}</g>\n`;
}

/** Text whose letters are centred on `y`. */
export function text(x: number, y: number, words: string | number, type: Type = {}): Markup {
  const { size = 14, colour = 'ink', bold, anchor = 'middle', halo } = type;
  const place = markup`x="${x}" y="${y + size * 0.35}" font-size="${size}"${anchor !== 'start' && markup` text-anchor="${anchor}"`}${bold && markup` font-weight="bold"`}`;
  const rim = markup`<text ${place} class="fill-paper line-paper" stroke-width="${size * 0.3}">${words}</text>`;
  return markup`${halo && rim}<text ${place} class="fill-${colour}">${words}</text>`;
}

/** A generous guess: SVG cannot measure text. */
export function widthOf(words: string, { size = 14, bold }: Type = {}): number {
  return Math.ceil(words.length * size * (bold ? 0.55 : 0.49));
}

export function label(words: string, type: Type = {}): Panel {
  const height = Math.round((type.size ?? 14) * 1.35);
  const body = text(0, height / 2, words, { ...type, anchor: 'start' });
  return panel(widthOf(words, type), height, body);
}

/** Lines of text, each centred in `width`. */
export function caption(width: number, lines: readonly string[], type: Type = {}): Panel {
  const pitch = Math.round((type.size ?? 14) * 1.3);
  const body = lines.map((line, n) => text(width / 2, (n + 0.5) * pitch, line, type));
  return panel(width, lines.length * pitch, body);
}

export function centred({ width, height, body }: Panel, room: number): Panel {
  return panel(room, height, at(Math.floor((room - width) / 2), 0, body));
}

export function beside(panels: readonly Panel[], gap: number): Panel {
  let x = -gap;
  const body = panels.map(({ width, body }) => at((x += gap + width) - width, 0, body));
  return panel(Math.max(x, 0), largest(panels.map(({ height }) => height)), body);
}

export function stacked(panels: readonly Panel[], gap: number): Panel {
  let y = -gap;
  const body = panels.map(({ height, body }) => at(0, (y += gap + height) - height, body));
  return panel(largest(panels.map(({ width }) => width)), Math.max(y, 0), body);
}

export function titled(title: string, inner: Panel, gap: number, type: Type = {}): Panel {
  return stacked([label(title, { size: 15, bold: true, ...type }), inner], gap);
}

export function inGroupsOf<T>(size: number, items: readonly T[]): T[][] {
  return times(Math.ceil(items.length / size), (n) => items.slice(n * size, (n + 1) * size));
}

export function shelves(panels: readonly Panel[], perShelf: number, gap: number): Panel {
  const rows = inGroupsOf(perShelf, panels).map((shelf) => beside(shelf, gap));
  return stacked(rows, gap);
}

export function box(x: number, y: number, width: number, height: number, classes: string): Markup {
  return markup`<rect x="${x}" y="${y}" width="${width}" height="${height}" class="${classes}"/>`;
}

export function area(path: string, colour: Colour): Content {
  return path !== '' && markup`<path class="fill-${colour}" d="${path}"/>\n`;
}

export function stroke(path: string, colour: Colour, width: number): Content {
  return (
    path !== '' && markup`<path class="line-${colour}" stroke-width="${width}" d="${path}"/>\n`
  );
}
