import type { Point } from '../../../src/grid/point';
import type { Visit } from '../../../src/pipes/loop';
import type { Direction, Turn } from '../../../src/pipes/vocabulary';
import { mazeOf, MazeWorld } from '../maze-world';
import { loop } from '../pipes';
import { needs, WorldOf } from '../world';

export type Walker = WorldOf<{ position: Point; heading: Direction }>;

/** A walker in a maze. */
export type Walking = MazeWorld & { visit: Visit; next: Visit | undefined };

export function headingOf(world: Walker): Direction {
  return needs(world, 'heading', 'Given a walker heading …');
}

export function positionOf(world: Walker): Point {
  return needs(world, 'position', 'Given a walker at (x, y) heading …');
}

export function setVisit(this: Walking, position: Point, heading: Direction, turn: Turn) {
  this.visit = { position, heading, turn };
}

export function walkOn(this: Walking) {
  const visit = needs(this, 'visit', 'Given a visit to (x, y), heading … and going …');
  this.next = loop.nextVisit(mazeOf(this), visit);
  if (this.next) this.visit = this.next;
}
