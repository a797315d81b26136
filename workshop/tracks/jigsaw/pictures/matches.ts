// The table of edges: for each tile, its four hashes and the tiles that share them.

import { count, paint } from '../../../shared/text';
import { beside, box, inGroupsOf, largest, Panel, panel, text } from '../../draw/pictures/panel';
import { Picture, sentences } from '../../draw/pictures/picture';
import { JigsawTrace } from '../trace';
import { tilesPicture } from './tiles';

interface Row {
  readonly cells: readonly string[];
  readonly isCorner: boolean;
}

const SIDES = ['top', 'right', 'bottom', 'left'] as const;
const HEAD: Row = { cells: ['tile', ...SIDES, 'role'], isCorner: false };
const LINE = 24;

export function matchesPicture(trace: JigsawTrace): Picture {
  const { tiles, edges, matches, roles } = trace;
  if (!edges) return tilesPicture(trace);
  const rows = tiles.slice(0, edges.length).map(({ id }, n): Row => {
    const sides = SIDES.map((side) => {
      const others = matches?.[n]?.[side];
      const names = others && [...others.slice(0, 3), ...(others.length > 3 ? ['…'] : [])];
      return `${edges[n][side]}${names ? (names.length > 0 ? ` → ${names.join(' ')}` : ' outer') : ''}`;
    });
    const isCorner = roles?.[n] === 'corner';
    return { cells: [String(id), ...sides, isCorner ? '◆ corner' : (roles?.[n] ?? '')], isCorner };
  });
  const corners = rows.filter(({ isCorner }) => isCorner).map(({ cells }) => cells[0]);
  const widths = HEAD.cells.map((_, n) =>
    largest([HEAD, ...rows].map(({ cells }) => cells[n].length)),
  );
  const tables = Math.ceil(Math.sqrt(rows.length / 24));
  const groups = inGroupsOf(Math.ceil(rows.length / tables), rows);
  const table = (some: readonly Row[]): Panel => tablePanel(some, widths);
  const line = (row: Row): string => {
    const cells = row.cells.map((cell, n) => cell.padEnd(widths[n]));
    const words = cells.join('  ').trimEnd();
    return row === HEAD ? paint.bold(words) : row.isCorner ? paint.yellow(words) : words;
  };
  return {
    title: `The edges of ${count(tiles.length, 'tile')}`,
    summary: sentences(
      matches && 'An arrow names the tile that has the same edge, forwards or backwards.',
      roles &&
        `Corners: ${corners.slice(0, 12).join(', ') || 'none'}${corners.length > 12 ? '…' : '.'}`,
    ),
    panel: () => beside(groups.map(table), 28),
    text: () => [HEAD, ...rows].map(line).join('\n'),
  };
}

function tablePanel(rows: readonly Row[], widths: readonly number[]): Panel {
  const starts = widths.reduce((all, width, n) => [...all, all[n] + width * 7.6 + 18], [8]);
  const width = starts[widths.length];
  const body = [HEAD, ...rows].map(({ cells, isCorner }, y) => [
    (isCorner || y % 2 === 1) &&
      box(0, y * LINE, width, LINE, isCorner ? 'fill-sand' : 'fill-faint'),
    cells.map((cell, n) =>
      text(starts[n], (y + 0.5) * LINE, cell, {
        anchor: 'start',
        bold: y === 0 || n === 0 || cell.endsWith('outer') || cell.startsWith('◆'),
        colour: y === 0 ? 'muted' : /outer|◆/.test(cell) ? 'red' : 'ink',
      }),
    ),
  ]);
  return panel(width, (rows.length + 1) * LINE, body);
}
