// Text that is laid out in columns, and grids.

import { Content, Markup, markup } from '../pictures/markup';
import { largest, Panel } from '../pictures/panel';
import { SVG_DEFAULTS } from '../pictures/picture';

export interface WrittenGrid {
  readonly drawing: Panel;
  /** Whether the text stands beside the drawing. */
  readonly keepsText?: boolean;
}

/** Undefined if the text is no grid. */
export type GridOf = (written: string) => WrittenGrid | undefined;

/** What one of the two printed columns holds: so many characters, or a drawing so many pixels wide. */
const [COLUMN_CHARACTERS, COLUMN_PIXELS] = [48, 400];

/** The class of whatever needs both printed columns. */
export function wideIf(lines: readonly string[]): Content {
  return lines.some(({ length }) => length > COLUMN_CHARACTERS) && ' wide';
}

/** The style sheet makes the type small enough for the longest line, as far as it can still be read. */
export function preformatted(text: string, shown: Content = text): Markup {
  const lines = text.split('\n');
  const columns = largest(
    lines.map(({ length }) => length),
    1,
  );
  return markup`<div class="fits${wideIf(lines)}"><pre style="--columns:${columns}">\n${shown}</pre></div>\n`;
}

export function gridView(written: string, { drawing, keepsText }: WrittenGrid): Markup {
  const { width, height, body } = drawing;
  return markup`<div class="grid${width > COLUMN_PIXELS && ' wide'}">${keepsText && markup`<pre>\n${written}</pre>`}<svg role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ${SVG_DEFAULTS}><title>${written}</title>${body}</svg></div>`;
}
