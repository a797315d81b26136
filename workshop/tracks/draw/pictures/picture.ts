// A picture, and the two ways to finish one: as an SVG file, or as text for a terminal.

import { lines, paint, paragraphs, stripControls, wrap } from '../../../shared/text';
import { Content, markup, Markup } from './markup';
import { paletteClasses } from './palette';
import { at, beside, centred, label, Panel, panel, stacked, Type, widthOf } from './panel';

/** A sample 20 pixels square, and what it stands for. */
type KeyEntry = readonly [sample: Content, meaning: string];

export interface Drawing {
  readonly title: string;
  readonly summary: string;
  readonly key?: readonly (KeyEntry | false | undefined)[];
  panel(): Panel;
}

export interface Picture extends Drawing {
  /** For a terminal that is this many columns wide. */
  text(columns: number): string;
}

/** Every file that `draw` writes has this near its top. */
export const SIGNATURE = '<!-- Drawn by Grid Kata -->';

/** What every shape inherits. */
export const SVG_DEFAULTS = markup`fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="Helvetica,Arial,sans-serif"`;

const MARGIN = 24;

/** The picture brings its own paper, so it reads on a page of any colour. */
export function svgOf(picture: Drawing, notes: readonly string[] = []): string {
  const drawing = picture.panel();
  const room = Math.max(drawing.width, 500);
  const prose = (words: string, type: Type): Panel[] =>
    wrap(words, Math.floor((100 * room) / widthOf('x'.repeat(100), type)))
      .split('\n')
      .map((line) => label(line, type));
  const size = room > 800 ? 18 : 15;
  const fits = widthOf(picture.summary, { size }) <= room;
  const summary = fits ? [picture.summary] : picture.summary.split(/(?<=\.) /);
  const heading = [
    ...prose(picture.title, { size: size + 5, bold: true }),
    ...summary.flatMap((sentence) => prose(sentence, { size, colour: 'muted' })),
    ...notes.flatMap((note) => prose(note, { size, colour: 'red', bold: true })),
  ];
  const parts = [stacked(heading, 2), centred(drawing, room), keyOf(picture, room, size - 1)];
  const shown = parts.filter(({ height }) => height > 0);
  const description = [picture.summary, ...notes].join(' ');
  const head = markup`<title>${picture.title}</title><desc>${description}</desc>`;
  return fileOf(stacked(shown, 16), MARGIN, head);
}

export function fileOf(drawing: Panel, margin: number, head?: Markup): string {
  const [width, height] = [drawing.width, drawing.height].map((side) =>
    Math.ceil(side + 2 * margin),
  );
  const body = markup`<rect x=".5" y=".5" width="${width - 1}" height="${height - 1}" rx="8" class="fill-paper line-junk"/>\n${at(margin, margin, drawing.body)}`;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" ${SVG_DEFAULTS}>
${new Markup(SIGNATURE)}
${head}
<style>${new Markup(paletteClasses(body.source))}</style>
${body}</svg>\n`.source;
}

export function terminalOf(picture: Picture, notes: readonly string[], columns: number): string {
  const prose = (words: string): string => wrap(stripControls(words), Math.min(columns, 100));
  return paragraphs(
    picture.text(columns),
    lines(paint.bold(prose(picture.title)), prose(picture.summary)),
    lines(...notes.map((note) => paint.yellow(prose(note)))),
  );
}

/** Joins the sentences that are there. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

function keyOf({ key = [] }: Drawing, room: number, size: number): Panel {
  const rows: Panel[][] = [];
  for (const [sample, meaning] of key.filter((entry) => !!entry)) {
    const entry = beside([panel(20, 20, sample), label(meaning, { size })], 7);
    const last = rows.at(-1);
    if (last && beside([...last, entry], 16).width <= room) last.push(entry);
    else rows.push([entry]);
  }
  return stacked(
    rows.map((row) => beside(row, 16)),
    6,
  );
}
