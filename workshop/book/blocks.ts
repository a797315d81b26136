// Text that is laid out in columns, and grids.

import { Content, Markup, markup } from '../tracks/draw/pictures/markup';
import { largest, Panel } from '../tracks/draw/pictures/panel';
import { SVG_DEFAULTS } from '../tracks/draw/pictures/picture';
import { placeholders } from './prose';
import { writtenGrid } from './written-grid';

/** What one of the two printed columns holds: so many characters, or a drawing so many pixels wide. */
const [COLUMN_CHARACTERS, COLUMN_PIXELS] = [48, 400];

/** The class of whatever needs both printed columns. */
export function wideIf(lines: readonly string[]): Content {
  return lines.some(({ length }) => length > COLUMN_CHARACTERS) && ' wide';
}

/** The style sheet makes the type small enough for the longest line, as far as it can still be read. */
export function preformatted(text: string, shown: Content = text): Markup {
  const lines = text.split('\n');
  const columns = largest(lines.map(({ length }) => length || 1));
  return markup`<div class="fits${wideIf(lines)}"><pre style="--columns:${columns}">\n${shown}</pre></div>\n`;
}

/** The text drawn, if it is a grid of that track. Parts with one blank line between them fill the width. */
export function drawn(written: string, track: string): Markup {
  const whole = writtenGrid(written, track);
  if (!whole) return preformatted(written, placeholders(written));
  const parts = written.split('\n\n').map((part) => {
    const grid = part === part.trim() && writtenGrid(part, track);
    return grid && svgOf(grid.drawing, part);
  });
  const svgs = !whole.keepsText && parts.every(Boolean) ? parts : svgOf(whole.drawing, written);
  return markup`<div class="grid${whole.drawing.width > COLUMN_PIXELS && ' wide'}">${whole.keepsText && markup`<pre>\n${written}</pre>`}${svgs}</div>`;
}

function svgOf({ width, height, body }: Panel, written: string): Markup {
  return markup`<svg role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ${SVG_DEFAULTS}><title>${written}</title>${body}</svg>`;
}
