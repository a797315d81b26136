// A row starts outside the loop, and changes sides each time that it crosses it. Scan just above the
// middles of the cells, and the only pipes in the way are those that open to the north: F-J and L-7
// each have one of them, F-7 has none and L-J has two.

import { Grid, range } from '../grid/grid';
import { Point } from '../grid/point';
import { opposite, turn } from './directions';
import { Loop, Visit } from './loop';
import { Maze } from './maze';
import { opensTo, pipeJoining } from './pipes';
import { Direction, Pipe } from './vocabulary';

/** A cell of a maze that shows nothing but its loop. */
export type CleanCell = Pipe | '.';

/**
 * The columns of the ground cells that are inside the loop, in any order. `row` is one whole row of
 * a clean maze: every pipe in it belongs to the loop. The row itself is left as it is.
 */
export function insideColumns(row: readonly CleanCell[]): number[] {
  const columns: number[] = [];
  let isInside = false;
  for (const [x, cell] of row.entries()) {
    if (cell === '.' && isInside) columns.push(x);
    if (cell !== '.' && opensTo(cell, Direction.North)) isInside = !isInside;
  }
  return columns;
}

/** A new grid: the maze with the hidden pipe in place of the `S`, and ground in place of junk. */
export function cleanMaze({ cells }: Maze, loop: Loop): Grid<CleanCell> {
  const rows = range(cells.height).map(() => new Array<CleanCell>(cells.width).fill('.'));
  for (const visit of loop) rows[visit.position.y][visit.position.x] = pipeOf(visit);
  return Grid.fromRows(rows);
}

/** Every cell that the maze's loop encloses, ground or junk, in any order. */
export function enclosedCells(maze: Maze, loop: Loop): Point[] {
  const rows = cleanMaze(maze, loop).rows();
  return rows.flatMap((row, y) => insideColumns(row).map((x) => ({ x, y })));
}

function pipeOf(visit: Visit): CleanCell {
  return pipeJoining(opposite(visit.heading), turn(visit.heading, visit.turn)) ?? '.';
}
