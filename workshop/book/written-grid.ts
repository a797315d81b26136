import { TRACKS } from '../tracks';
import { drawnOf } from '../tracks/draw/drawn';
import { Panel } from '../tracks/draw/pictures/panel';

/**
 * A feature's doc string, drawn in the style of its track or, by default, the one that knows most of
 * its symbols. Undefined if it is no grid. A few strange symbols are allowed: features show errors too.
 */
export function writtenGrid(
  written: string,
  track?: string,
): { drawing: Panel; keepsText?: boolean } | undefined {
  const lines = written.split('\n');
  const tracks = drawnOf(TRACKS.filter(({ name }) => name === (track ?? name)));
  const fits = tracks.flatMap(({ grids: style }) => {
    if (!style) return [];
    const rows = lines.map((line) => (style.heading && line.match(style.heading) ? '' : line));
    const symbols = [...rows.join('').replaceAll(' ', '')];
    const strange = symbols.filter((symbol) => !style.symbols.includes(symbol)).length;
    const isGrid = symbols.length > 0 && !/[<(]|\S \S/.test(rows.join('\n'));
    return isGrid && strange <= symbols.length / 6 ? { style, rows, strange } : [];
  });
  const best = fits.sort((a, b) => b.strange - a.strange).at(-1);
  return best && { drawing: best.style.draw(best.rows, lines), keepsText: best.style.keepsText };
}
