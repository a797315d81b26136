// Scans from east to west, just below the middles of the cells, so it lists them in another order.

import { Grid } from '../grid/grid';
import { Point, pointKey } from '../grid/point';
import { Loop } from './loop';
import { Maze } from './maze';
import { classifyTurn } from './turns';
import { Pipe, PIPES } from './vocabulary';

export type CleanCell = Pipe | '.';

export function insideColumns(row: readonly CleanCell[]): number[] {
  const columns: number[] = [];
  let crossings = 0;
  for (let x = row.length - 1; x >= 0; x--) {
    if ('|7F'.includes(row[x])) crossings++;
    if (row[x] === '.' && crossings % 2 === 1) columns.push(x);
  }
  return columns;
}

export function cleanMaze({ cells }: Maze, loop: Loop): Grid<CleanCell> {
  const visits = new Map(loop.map((visit) => [pointKey(visit.position), visit]));
  return new Grid<CleanCell>(cells.width, cells.height, (x, y) => {
    const visit = visits.get(pointKey({ x, y }));
    return PIPES.find((pipe) => visit && classifyTurn(pipe, visit.heading) === visit.turn) ?? '.';
  });
}

export function enclosedCells(maze: Maze, loop: Loop): Point[] {
  return cleanMaze(maze, loop)
    .rows()
    .flatMap((row, y) => insideColumns(row).map((x) => ({ x, y })));
}
