import { TRACKS } from '../tracks';
import { WrittenGrid } from './blocks';
import { drawnOf } from '../tracks/draw/drawn';
import { GridStyle } from '../tracks/draw/grid-style';

/**
 * A feature's doc string, drawn in the style that knows most of its symbols. Undefined if it is no
 * grid. A few strange symbols are allowed: features show errors too.
 */
export function writtenGrid(
  written: string,
  styles: readonly (GridStyle | undefined)[] = drawnOf(TRACKS).map(({ grids }) => grids),
): WrittenGrid | undefined {
  const lines = written.split('\n');
  const fits = styles.flatMap((style) => {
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
