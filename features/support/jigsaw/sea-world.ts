import { DataTable } from '@cucumber/cucumber';
import type { Point } from '../../../src/grid/point';
import { ImageWorld } from './image-world';

export type SeaWorld = ImageWorld<{ sightings: Point[]; roughness: number }>;
export const readPoints = (table: DataTable) =>
  table.hashes().map(({ x, y }) => ({ x: Number(x), y: Number(y) }));
